#include "drivers/common/row_loading.h"

#include <algorithm>
#include <utility>

namespace limno {

void ColumnFacts::add(const Cell& cell, ColumnType type) {
  hasNull = hasNull || cell.isEmpty();
  longestBytes = std::max(longestBytes, cell.text.size());
  if (!type.isTime() || cell.isEmpty()) return;
  if (earliest.empty() || cell.text < earliest) earliest = cell.text;
  if (cell.text > latest) latest = cell.text;
  hasFractions = hasFractions || cell.text.find('.') != std::string_view::npos;
}

std::vector<ColumnFacts> surveyColumns(const StagedTable& table, const Job& job) {
  std::vector<ColumnFacts> facts(table.columns.size());
  readStagedRows(table, job, [&](std::span<const Cell> cells) {
    for (size_t i = 0; i < cells.size(); ++i) facts[i].add(cells[i], table.columns[i].type);
  });
  return facts;
}

void insertRows(const StagedTable& table, const std::string& quotedTable,
                const std::function<std::string(std::string_view, ColumnType)>& literalOf,
                const std::function<void(const std::string&)>& run, const Job& job) {
  constexpr size_t kLongestStatement = 500'000;
  std::string rows;
  const auto insert = [&] { run("INSERT INTO " + quotedTable + " VALUES " + std::exchange(rows, {})); };
  readStagedRows(table, job, [&](std::span<const Cell> cells) {
    rows += rows.empty() ? "(" : ",(";
    for (size_t i = 0; i < cells.size(); ++i)
      rows.append(cells[i].isEmpty() ? "NULL" : literalOf(cells[i].text, table.columns[i].type)) +=
          i + 1 < cells.size() ? ',' : ')';
    if (rows.size() > kLongestStatement) insert();
  });
  if (!rows.empty()) insert();
}

}  // namespace limno
