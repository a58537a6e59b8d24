#include "suites/sql/table_preview.h"

#include <algorithm>

#include "base/temporary_folder.h"
#include "suites/sql/keys.h"
#include "suites/sql/own_tables.h"
#include "suites/sql/query_folder.h"
#include "tables/parquet_tool.h"
#include "tables/sql_names.h"
#include "tables/staging/staging.h"

namespace limno {
namespace {

TablePreview previewOf(const TableSource& source, uint64_t shownRows, const Job& job) {
  const TemporaryFolder folder;
  TablePreview preview{source};
  try {
    preview.table = stageTable(
        source, {.folder = folder.path(), .mostRows = shownRows, .needsCsv = true, .checksAllRows = true},
        preview.warnings, job.quiet());
  } catch (const InputError& error) {
    preview.error = error.what();
    return preview;
  }
  const StagedTable& table = preview.table;
  if (table.isParquet() && table.csvCopy.empty()) {
    preview.warnings.push_back(whyNoParquetTool());
    return preview;
  }
  readStagedRows(table.isParquet() ? table.csvCopy.front() : table, job, [&](std::span<const Cell> cells) {
    auto& row = preview.firstRows.emplace_back();
    for (const Cell& cell : cells)
      row.push_back(cell.isEmpty() ? std::nullopt : std::optional(std::string(cell.text)));
  });
  return preview;
}

std::string reasonForGuess(const ColumnOrigin& column) {
  using enum ColumnType::Kind;
  switch (typeNamed(column.type).value_or(ColumnType()).kind) {
    case Boolean:
      return phrase("every value is true or false");
    case Integer:
    case Bigint:
      return phrase("every value is a whole number");
    case Decimal:
      return phrase("every value is a number that fits these digits");
    case Double:
      return phrase("every value is a number");
    case Date:
      return phrase("every value is a date");
    case Timestamp:
      return phrase("every value is a point in time");
    case Varchar:
      break;
  }
  return column.whyText.empty() ? phrase("its values are texts") : column.whyText;
}

}  // namespace

TableSource withColumnType(TableSource entry, const TablePreview& preview, const std::string& column,
                           const std::string& type) {
  const std::vector<ColumnOrigin>& origins = preview.table.origins;
  // In a file without names, the columns go by their places, so all must be declared.
  const bool goesByPlace = std::ranges::all_of(origins, &std::string::empty, &ColumnOrigin::writtenName) ||
                           (entry.header == false && !entry.columns.empty());
  if (goesByPlace && type.empty()) {
    entry.columns.clear();
    return entry;
  }
  if (goesByPlace && entry.columns.empty()) {
    entry.header = false;
    for (const ColumnOrigin& origin : origins)
      entry.columns.push_back(parseColumn(origin.name + " " + origin.type));
  }
  const auto place = std::ranges::find(entry.columns, column, &Column::name);
  const auto next = place == entry.columns.end() ? place : entry.columns.erase(place);
  if (!type.empty()) entry.columns.insert(next, parseColumn(column + " " + type));
  return entry;
}

std::string reasonForType(const TablePreview& preview, const ColumnOrigin& column) {
  const TableSource& source = preview.source;
  const auto isThis = [&](const auto& declared) { return plainSqlName(declared.name) == column.name; };
  std::string reason = reasonForGuess(column);
  if (preview.table.isParquet()) reason = phrase("the Parquet file says so");
  if (std::ranges::any_of(source.schema, isThis)) reason = phrase("the schema says so");
  if (std::ranges::any_of(source.columns, isThis)) reason = phrase("you have chosen it");
  if (column.remark.empty()) return reason;
  return column.remark.find(reason) == std::string::npos ? reason + "; " + column.remark : column.remark;
}

TablePreviews previewTables(const Plan& plan, const Job& job, uint64_t shownRows) {
  const auto& config = plan.config<SqlConfig>();
  TablePreviews previews;
  Schema schema = schemaBeside(plan.data.sources, config.tables, previews.warnings);
  if (!config.queryFolder.empty()) addSchemasAmongQueries(config.queryFolder, schema, previews.warnings);
  for (const TableSource& source :
       findOwnTables(plan.data.sources, config.tables, schema, previews.warnings, job)) {
    job.report(phrase("Reading the table {}", source.name));
    previews.tables.push_back(previewOf(source, shownRows, job));
  }
  if (previews.tables.empty()) throw InputError(phrase("the plan names no files of tables"));
  return previews;
}

}  // namespace limno
