#include "tables/column_facts.h"

#include <algorithm>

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

}  // namespace limno
