#include "drivers/common/row_loading.h"

#include <utility>

namespace limno {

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
