#include "tables/staged_table.h"

#include "base/json.h"
#include "tables/sql/tokens.h"
#include "text/strings.h"

namespace limno {

Json tableToJson(const StagedTable& table) {
  Json columns = Json::array();
  for (const auto& [name, type] : table.columns) columns.push_back(Json::array({name, type.name()}));
  return {{"name", table.name},
          {"format", table.isParquet() ? "parquet" : "csv"},
          {"path", table.path},
          {"columns", std::move(columns)},
          {"key", table.key},
          {"line_ends", table.hasLineEnds},
          {"limit", jsonOrNull(table.mostRows)},
          {"longest_row", table.longestRow}};
}

StagedTable tableFromJson(const Json& json) {
  StagedTable table{.name = json.at("name"),
                    .path = json.at("path"),
                    .key = json.at("key"),
                    .hasLineEnds = json.at("line_ends"),
                    .mostRows = optionalFromJson<uint64_t>(json.at("limit")),
                    .longestRow = json.at("longest_row")};
  for (const Json& column : json.at("columns"))
    table.columns.push_back({column.at(0), parseColumn("any " + column.at(1).get<std::string>()).type});
  return table;
}

void readStagedRows(const StagedTable& table, const Job& job,
                    const std::function<void(std::span<const Cell>)>& take) {
  readDelimitedRows(table.path, {}, job, [&](std::span<const Cell> cells, const Place& place) {
    if (place.line > 1) take(cells);
    return true;
  });
}

std::string columnList(const StagedTable& table, const std::function<std::string(ColumnType)>& typeName) {
  std::vector<std::string> columns;
  columns.reserve(table.columns.size());
  for (const auto& [name, type] : table.columns) columns.push_back(quotedName(name) + " " + typeName(type));
  return joined(columns, ", ");
}

std::string keyList(const StagedTable& table) {
  std::vector<std::string> names;
  names.reserve(table.key.size());
  for (const std::string& name : table.key) names.push_back(quotedName(name));
  return joined(names, ", ");
}

}  // namespace limno
