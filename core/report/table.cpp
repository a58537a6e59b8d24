#include "report/table.h"

#include <algorithm>

#include "text/encoding.h"
#include "text/strings.h"

namespace limno {

bool Table::hasHeader() const {
  return std::ranges::any_of(columns, [](const Column& column) { return !column.title.empty(); });
}

std::string tableText(const Table& table) {
  std::vector<std::vector<std::string>> lines;
  if (table.hasHeader()) {
    std::ranges::transform(table.columns, std::back_inserter(lines.emplace_back()), singleLine,
                           &Table::Column::title);
  }
  for (const auto& row : table.rows)
    std::ranges::transform(row, std::back_inserter(lines.emplace_back()), singleLine);

  std::vector<size_t> widths(table.columns.size());
  for (const auto& cells : lines) {
    for (size_t column = 0; column < cells.size(); ++column)
      widths[column] = std::max(widths[column], displayWidth(cells[column]));
  }
  std::string text;
  for (const auto& cells : lines) {
    std::string line;
    for (size_t column = 0; column < cells.size(); ++column) {
      const std::string padding(widths[column] - displayWidth(cells[column]), ' ');
      line.append(table.columns[column].numeric ? padding + cells[column] : cells[column] + padding)
          .append("  ");
    }
    text.append(line, 0, line.find_last_not_of(' ') + 1) += '\n';
  }
  return text;
}

}  // namespace limno
