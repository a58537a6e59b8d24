#pragma once

#include <string>
#include <string_view>

// The side file of an exported graph, in JSON Lines: a header with the radius, then ["kind","label"] for each
// node.
namespace limno {

constexpr std::string_view kSideFileName = "labels.jsonl";

struct NodeCaption {
  std::string kind;
  std::string label;
};

bool isSideFile(std::string_view head);

std::string sideFileHeader(int radius);
std::string sideFileLine(std::string_view kind, std::string_view label);

// These throw InputError, with no place, for a line that is not as written above.
int radiusOfSideFile(std::string_view headerLine);
NodeCaption parseSideFileLine(std::string_view line);

}  // namespace limno
