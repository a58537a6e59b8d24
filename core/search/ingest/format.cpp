#include "search/ingest/format.h"

#include <algorithm>
#include <array>

#include "text/strings.h"

namespace limno {

std::span<const Format> formats() {
  static const std::array all{graphFormat(),     dblpFormat(),   xmlFormat(),   jsonFormat(),
                              movieLensFormat(), apacheFormat(), tableFormat(), textFormat()};
  return all;
}

const Format* findFormat(std::string_view name) {
  const auto all = formats();
  const auto found = std::ranges::find(all, name, &Format::name);
  return found == all.end() ? nullptr : &*found;
}

void checkFormatName(const std::string& name) {
  if (name.empty() || findFormat(name) != nullptr) return;
  throw InputError(withSuggestion(phrase("unknown format '{}'", excerpt(name)), name, namesOf(formats())));
}

bool isBlank(const InputFile& file) {
  return file.headIsWhole() && trimmed(file.head).empty();
}

std::string labelOf(std::string_view text) {
  std::string label;
  appendLabel(text, label);
  return label;
}

void appendLabel(std::string_view text, std::string& labels) {
  constexpr size_t kLabelBytes = 100;
  const size_t begin = labels.size();
  appendShortened(trimmed(text), kLabelBytes, labels);
  const std::string_view label = std::string_view(labels).substr(begin);
  if (!isPlainLine(label)) labels.replace(begin, label.size(), singleLine(label));
}

NodeId nodesOfFirstRecords(const Graph& graph, uint64_t limit) {
  NodeId node = 0;
  for (uint64_t records = 0; node < graph.nodeCount(); ++node) {
    if (graph.kinds[node] == graph.kinds[0] && records++ == limit) break;
  }
  return node;
}

}  // namespace limno
