#include "report/export/markdown.h"

#include <cctype>

#include "text/strings.h"

namespace limno {
namespace {

std::string markdownRow(const std::vector<std::string>& cells) {
  std::string line = "|";
  for (const std::string& cell : cells) line += " " + markdownText(cell) + " |";
  return line + '\n';
}

}  // namespace

// A backslash makes any ASCII punctuation plain, so that no name can become a link or a tag. The text is read
// unrendered too, so a mark that can do nothing where it stands is left alone.
std::string markdownText(std::string_view text) {
  const std::string line = singleLine(text);
  const auto isInWord = [&](size_t at) {
    return at < line.size() && std::isalnum(static_cast<unsigned char>(line[at])) != 0;
  };
  std::string escaped;
  for (size_t at = 0; at < line.size(); ++at) {
    const bool isHarmless =
        (line[at] == '_' && at > 0 && isInWord(at - 1) && isInWord(at + 1)) || line.compare(at, 2, ": ") == 0;
    if (!isHarmless && std::string_view("\\`*_[]<>|&#!~$@:").find(line[at]) != kNowhere) escaped += '\\';
    escaped += line[at];
  }
  return escaped;
}

std::string markdownList(const std::vector<std::string>& items) {
  std::string text;
  for (const std::string& item : items) text += "- " + markdownText(item) + '\n';
  return text;
}

std::string markdownTable(const Table& table) {
  std::vector<std::string> titles;
  std::string rule = "|";
  for (const auto& [title, numeric] : table.columns) {
    titles.push_back(title);
    rule += numeric ? "--:|" : "---|";
  }
  std::string text = markdownRow(titles) + rule + '\n';
  for (const std::vector<std::string>& cells : table.rows) text += markdownRow(cells);
  return text;
}

}  // namespace limno
