#include "tables/staging/parquet_staging.h"

#include <algorithm>
#include <filesystem>
#include <utility>

#include "base/hash.h"
#include "base/json.h"
#include "base/mapped_file.h"
#include "base/paths.h"
#include "tables/parquet_tool.h"
#include "tables/sql_names.h"
#include "tables/staging/column_names.h"
#include "text/strings.h"

namespace limno {
namespace {

// A decimal that is declared with no digits leaves any number as it is.
bool needsCast(const std::optional<ColumnType>& declared, const std::string& parquetType) {
  const std::optional<ColumnType> nearest = nearestTypeOf(parquetType);
  if (!declared || nearest == declared) return false;
  return declared != ColumnType{ColumnType::Kind::Decimal} || !nearest || !nearest->isNumber();
}

StagedTable csvCopyOf(const StagedTable& parquet, const std::string& source, const Job& job) {
  StagedTable csv{.name = parquet.name, .path = parquet.path + ".csv", .rows = 0, .hash = parquet.hash};
  for (const ColumnOrigin& origin : parquet.origins)
    csv.columns.push_back({origin.name, nearestTypeOf(origin.type).value_or(ColumnType())});
  askParquetTool({{"op", "csv"},
                  {"path", parquet.path},
                  {"source", source},
                  {"limit", jsonOrNull(parquet.mostRows)},
                  {"to", csv.path},
                  {"columns", tableToJson(csv)["columns"]}},
                 job);
  readStagedRows(csv, job, [&](std::span<const Cell> cells) {
    uint64_t bytes = 0;
    for (const Cell& cell : cells) {
      bytes += 2 * cell.text.size() + 3;  // as if each character were a quote
      csv.hasLineEnds =
          csv.hasLineEnds || (cell.form == Cell::Form::Quoted && cell.text.find_first_of("\r\n") != kNowhere);
    }
    csv.longestRow = std::max(csv.longestRow, bytes);
    ++*csv.rows;
  });
  return csv;
}

}  // namespace

std::optional<ColumnType> nearestTypeOf(const std::string& parquetType) {
  return parquetType.starts_with("TIME ") || parquetType == "TIME" ? std::nullopt : typeNamed(parquetType);
}

void linkParquet(const std::vector<TableFile>& files, StagedTable& table, const Job& job) {
  removeTree(table.path);
  const auto keysOf = [](const TableFile& file) {
    std::vector<std::string> keys;
    keys.reserve(file.partitions.size());
    for (const auto& [key, value] : file.partitions) keys.push_back(key);
    return keys;
  };
  for (int count = 0; const TableFile& part : files) {
    job.checkpoint();
    const MappedFile file(part.path);
    if (!file.bytes().starts_with("PAR1") || !file.bytes().ends_with("PAR1"))
      throw InputError({part.path}, phrase("is no whole Parquet file"));
    if (keysOf(part) != keysOf(files.front()))
      throw InputError({part.path}, phrase("lies in other key=value folders than {}, in the same table",
                                           files.front().path));
    table.hash = hashBytes(file.bytes(), table.hash);
    const std::string folder = joinPath(table.path, part.partitionFolders);
    makeFolders(folder);
    std::filesystem::create_symlink(part.path, joinPath(folder, fmt::format("part-{}.parquet", ++count)));
  }
}

void stageParquet(const TableSource& source, const std::vector<TableFile>& files,
                  const StagingOptions& options, StagedTable& table, std::vector<std::string>& warnings,
                  const Job& job) {
  linkParquet(files, table, job);
  table.mostRows = options.mostRows;
  if (const std::string lacking = whyNoParquetTool(); !lacking.empty()) {
    if (source.columns.empty() && source.schema.empty()) return;
    throw InputError(phrase("the table '{}' has declared types: {}", source.name, lacking));
  }
  const Json found =
      askParquetTool({{"op", "describe"}, {"path", table.path}, {"source", source.paths.front()}}, job);
  table.rowsInFiles = found.at("rows");
  table.rows = std::min(table.rowsInFiles, options.mostRows.value_or(UINT64_MAX));
  table.origins = originsNamed(found.at("names"), table.name, warnings);
  const std::vector<std::optional<ColumnType>> declared = declaredTypes(source, table);
  Json columns = Json::array();
  bool needsRewriting = found.at("differ");
  for (ColumnOrigin& origin : table.origins) {
    const size_t place = columns.size();
    const std::vector<std::string> types = found.at("types_in_files").at(place);
    origin.type = found.at("types").at(place);
    if (types.size() > 1) {
      origin.remark = phrase("its files have it as {}", joined(types, ", "));
      warnings.push_back(
          phrase("{}.{} is read as {}; {}", table.name, origin.name, origin.type, origin.remark));
    }
    const bool casts = needsCast(declared[place], origin.type);
    if (casts) origin.type = declared[place].value_or(ColumnType()).name();
    columns.push_back({{"name", origin.name}, {"cast", casts ? Json(origin.type) : Json()}});
    needsRewriting = needsRewriting || casts || origin.name != asciiLowered(origin.writtenName);
    if (casts) table.hash = hashBytes(origin.name + origin.type, table.hash);
    if (options.needsCsv && !nearestTypeOf(origin.type))
      warnings.push_back(phrase("{}.{} is {}, so an engine that can't read Parquet gets it as text",
                                table.name, origin.name, excerpt(origin.type)));
  }
  if (needsRewriting) {
    const std::string links = std::exchange(table.path, table.path + "-unified");
    removeTree(table.path);
    makeFolders(table.path);
    askParquetTool({{"op", "unify"},
                    {"path", links},
                    {"source", source.paths.front()},
                    {"limit", jsonOrNull(options.mostRows)},
                    {"to", joinPath(table.path, "part-1.parquet")},
                    {"columns", columns}},
                   job);
  }
  if (options.needsCsv) table.csvCopy = {csvCopyOf(table, source.paths.front(), job)};
}

}  // namespace limno
