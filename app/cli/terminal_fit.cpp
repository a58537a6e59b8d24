#include "cli/terminal_fit.h"

#include <algorithm>

#include "text/encoding.h"
#include "text/strings.h"

namespace limno {
namespace {

constexpr size_t kTerminalColumns = 100;

bool fitsTerminal(const std::string& text) {
  return std::ranges::all_of(splitAt(text, '\n'),
                             [](std::string_view line) { return displayWidth(line) <= kTerminalColumns; });
}

// A number stays with the word after it, which is often its unit.
std::vector<std::string> unbreakablePieces(const std::string& sentence) {
  const std::string line = singleLine(sentence);
  std::vector<std::string> pieces;
  bool followsNumber = false;
  for (const std::string_view word : splitAt(line, ' ')) {
    (followsNumber ? pieces.back() += ' ' : pieces.emplace_back()) += word;
    followsNumber = !followsNumber && !word.empty() && isDigit(word.back());
  }
  return pieces;
}

void removeColumn(Table& table, size_t column) {
  const auto place = static_cast<ptrdiff_t>(column);
  table.columns.erase(table.columns.begin() + place);
  for (std::vector<std::string>& row : table.rows) row.erase(row.begin() + place);
}

}  // namespace

std::string wrappedLines(const std::vector<std::string>& sentences) {
  constexpr std::string_view kIndent = "  ";
  std::string text;
  for (const std::string& sentence : sentences) {
    size_t width = 0;
    for (const std::string& word : unbreakablePieces(sentence)) {
      if (width > 0 && width + 1 + displayWidth(word) > kTerminalColumns) {
        text.append("\n").append(kIndent);
        width = kIndent.size();
      } else if (width > 0) {
        text += ' ';
        ++width;
      }
      text += word;
      width += displayWidth(word);
    }
    text += '\n';
  }
  return text;
}

std::string narrowTableText(Table table) {
  std::vector<bool> hasAlarm(table.columns.size());
  for (const auto& [row, column] : table.alarms) hasAlarm[column] = true;
  for (std::vector<std::string>& row : table.rows) {
    row.resize(table.columns.size());
    for (std::string& cell : row) cell = shortened(cell, kWidestCell);
  }
  for (size_t column = table.columns.size(); column-- > 0;) {
    if (std::ranges::any_of(table.rows, [&](const auto& row) { return !row[column].empty(); })) continue;
    removeColumn(table, column);
    hasAlarm.erase(hasAlarm.begin() + static_cast<ptrdiff_t>(column));
  }
  for (size_t column = table.columns.size(); column-- > 0 && !fitsTerminal(tableText(table));) {
    if (!hasAlarm[column]) removeColumn(table, column);
  }
  return tableText(table);
}

}  // namespace limno
