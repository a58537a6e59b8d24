#include "search/ingest/graph_side_file.h"

#include "base/error.h"
#include "base/json.h"
#include "search/graph/graph.h"
#include "text/strings.h"

namespace limno {
namespace {

constexpr const char* kVersionKey = "limno_labels";
constexpr int kVersion = 1;

}  // namespace

bool isSideFile(std::string_view head) {
  const Json header = Json::parse(takeLine(head), nullptr, false);
  return header.is_object() && header.contains(kVersionKey);
}

std::string sideFileHeader(int radius) {
  return jsonText({{kVersionKey, kVersion}, {"radius", radius}}) + '\n';
}

std::string sideFileLine(std::string_view kind, std::string_view label) {
  return jsonText(Json::array({kind, label})) + '\n';
}

int radiusOfSideFile(std::string_view headerLine) {
  Json header = Json::parse(headerLine);
  if (header[kVersionKey] != kVersion) throw InputError(phrase("was written by a newer version of Limno"));
  const Json& radius = header["radius"];
  if (!radius.is_number_integer() || radius < 1 || radius > kLargestRadius)
    throw InputError(phrase("the radius must be from 1 to 4"));
  return radius;
}

NodeCaption parseSideFileLine(std::string_view line) {
  const Json pair = Json::parse(line, nullptr, false);
  if (!pair.is_array() || pair.size() != 2 || !pair[0].is_string() || !pair[1].is_string()) {
    throw InputError(phrase("expected a node's kind and label, but found '{}'", excerpt(line)));
  }
  return {singleLine(pair[0].get<std::string>()), singleLine(pair[1].get<std::string>())};
}

}  // namespace limno
