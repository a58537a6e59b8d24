#pragma once

#include <string>
#include <string_view>

// The side file of an exported graph is in JSON Lines. It has a header with the radius, and then
// ["kind","label"] for each node.
namespace limno {

constexpr std::string_view kSideFileName = "labels.jsonl";

struct NodeCaption {
  std::string kind;
  std::string label;
};

bool isSideFile(std::string_view head);

std::string sideFileHeader(int radius);
std::string sideFileLine(std::string_view kind, std::string_view label);

// These throw InputError, without a file or line number, for a line that is not in the form described above.
int radiusOfSideFile(std::string_view headerLine);
NodeCaption parseSideFileLine(std::string_view line);

}  // namespace limno
