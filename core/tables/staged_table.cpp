#include "tables/staged_table.h"

#include "base/json.h"
#include "tables/layout/file_scan.h"
#include "tables/sql/tokens.h"
#include "text/strings.h"

namespace limno {

void StagedTable::setKeys(const ColumnNames& newKey, const std::vector<ColumnNames>& newIndexes) {
  key = newKey;
  indexes = newIndexes;
  for (StagedTable& copy : csvCopy) copy.setKeys(key, indexes);
}

Json tableToJson(const StagedTable& table) {
  Json columns = Json::array();
  for (const auto& [name, type, nativeType] : table.columns)
    columns.push_back(Json::array({name, type.name()}));
  return {{"name", table.name},
          {"format", table.isParquet() ? "parquet" : "csv"},
          {"path", table.path},
          {"columns", std::move(columns)},
          {"key", table.key},
          {"indexes", table.indexes},
          {"line_ends", table.hasLineEnds},
          {"limit", jsonOrNull(table.mostRows)},
          {"longest_row", table.longestRow}};
}

void readStagedRows(const StagedTable& table, const Job& job,
                    const std::function<void(std::span<const Cell>)>& take) {
  std::vector<Cell> cells;
  const InputFile file{.path = table.path, .open = [&] { return openFile(table.path); }};
  forEachRow(file, {}, job, [&](const RowReader& row, uint64_t line) {
    cells.resize(row.fields().size());
    for (size_t field = 0; field < cells.size(); ++field) cells[field] = row.cell(field);
    if (line > 1) take(cells);
    return true;
  });
}

std::string columnList(const std::vector<Column>& columns,
                       const std::function<std::string(ColumnType)>& typeName, char quote) {
  std::vector<std::string> definitions;
  definitions.reserve(columns.size());
  for (const Column& column : columns)
    definitions.push_back(enclosedIn(column.name, quote) + " " + typeName(column.type));
  return joined(definitions, ", ");
}

std::string nameList(ColumnNames names, char quote) {
  for (std::string& name : names) name = enclosedIn(name, quote);
  return joined(names, ", ");
}

std::vector<std::string> indexLists(const StagedTable& table, const std::vector<ColumnNames>& more) {
  std::vector<std::string> lists;
  const auto add = [&](const ColumnNames& names) {
    if (!names.empty() && std::ranges::count(lists, nameList(names)) == 0) lists.push_back(nameList(names));
  };
  add(table.key);
  std::ranges::for_each(table.indexes, add);
  std::ranges::for_each(more, add);
  return lists;
}

}  // namespace limno
