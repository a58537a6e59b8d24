#include "drivers/duckdb/duckdb_converter.h"

#include <algorithm>
#include <map>

#include "base/hash.h"
#include "base/json.h"
#include "base/paths.h"
#include "drivers/common/change_dialect.h"
#include "harness/install/installation.h"
#include "harness/install/python_worker.h"
#include "tables/answers/lawful_differences.h"
#include "tables/parquet_tool.h"
#include "tables/staging/parquet_staging.h"
#include "tables/staging/staging.h"
#include "text/strings.h"

namespace limno {
namespace {

constexpr uint64_t kMostRowsInAnAnswer = 10'000;

// Replaces each of DuckDB's simple types by the nearest of Limno's, which every format can store.
Json storableType(Json type) {
  if (!type.is_string()) {
    for (Json& part : type) part = storableType(part);
    return type;
  }
  const std::string name = type;
  if (name == "BLOB") return "binary";
  return nearestTypeOf(name).value_or(ColumnType()).name();
}

// Parquet has times, such as infinity, that most engines can't hold.
void checkYears(const StagedTable& csv, const Job& job) {
  if (std::ranges::none_of(csv.columns, &ColumnType::isTime, &Column::type)) return;
  readStagedRows(csv, job, [&](std::span<const Cell> cells) {
    for (size_t place = 0; place < cells.size(); ++place) {
      const std::string_view text = cells[place].text;
      if (csv.columns[place].type.isTime() && !text.empty() &&
          (!startsWithShape(text, "9999-99-99") || text.find("BC") != kNowhere))
        throw InputError(
            phrase("the column '{}' has '{}', but the changes suite takes only the years 1 to 9999",
                   csv.columns[place].name, excerpt(text)));
    }
  });
}

class DuckdbConverter : public ParquetConverter {
 public:
  DuckdbConverter(std::string folder, const Job& job) : folder_(std::move(folder)), job_(job) {}

  StagedTable toCsv(const StagedTable& parquet, std::vector<std::string>& warnings) override {
    const ChangeDialect dialect({.engine = "duckdb"}, changeSqlFrom({"duckdb"}));
    const Json types = ask({{"op", "types"}, {"path", parquet.path}}).at("types");
    std::vector<Column> columns;
    std::vector<std::string> values;
    std::vector<std::string> digests;
    for (const ColumnOrigin& origin : parquet.origins) {
      if (origin.name == "limno_row")
        throw InputError(
            phrase("the table has a column '{}', but Limno needs that name itself", origin.name));
      const Json type = storableType(types.at(columns.size()));
      Column& column = columns.emplace_back(Column{origin.name});
      const bool stays =
          (type.is_object() || type == "binary") && std::ranges::count(parquet.key, column.name) == 0;
      if (stays) column.nativeType = type.dump();
      const std::string name = dialect.name(column.name);
      const std::string place = fmt::format("#{}", columns.size());
      values.push_back(stays ? fmt::format("CAST({} AS {}) AS {}", place, dialect.typeOf(column), name)
                             : fmt::format("{} AS {}", place, name));
      digests.push_back(stays ? fmt::format("CAST({} AS bigint) AS {}", dialect.digestOf(column), name)
                              : name);
    }
    makeFolders(folder_);
    const std::string digested = joinPath(folder_, "digests.parquet");
    ask({{"op", "number_rows"},
         {"path", parquet.path},
         {"limit", jsonOrNull(parquet.mostRows)},
         {"values", joined(values, ", ")},
         {"digests", joined(digests, ", ")},
         {"rows", numberedRows()},
         {"to", digested}});
    const TableSource source{.name = parquet.name, .paths = {digested}, .key = parquet.key};
    StagedTable csv = stageTable(source, {.folder = folder_, .needsCsv = true}, warnings, job_).csvCopy.at(0);
    for (size_t place = 0; place < columns.size(); ++place)
      csv.columns.at(place).nativeType = columns[place].nativeType;
    checkYears(csv, job_);
    csv.hash = hashBytes(std::to_string(csv.rows.value_or(0)), parquet.hash);
    return csv;
  }

  void toParquet(std::span<StagedTable* const> batches) override {
    std::map<std::string, Json> files;  // Several sequences start with the same insert.
    for (StagedTable* batch : batches) {
      const StagedTable csv = *batch;
      *batch = {.name = csv.name,
                .path = csv.path + ".parquet",
                .rows = csv.rows,
                .hash = csv.hash,
                .csvCopy = {csv}};
      Json& file = files[batch->path] = tableToJson(csv);
      file.update({{"to", batch->path}, {"gathered", Json::array()}});
      for (const Column& column : csv.columns) {
        if (!column.nativeType.empty()) file["gathered"].push_back(column.name);
      }
    }
    Json request{{"op", "to_parquet"}, {"rows", numberedRows()}, {"batches", Json::array()}};
    for (const auto& [path, file] : files) request["batches"].push_back(file);
    ask(request);
  }

  std::vector<std::vector<std::string>> answersAfter(std::span<const StagedTable> batches,
                                                     const ColumnNames& key,
                                                     std::span<const NamedQuery> queries) override {
    Json request{
        {"op", "answers"}, {"table", kStandInTable}, {"key", key}, {"most_rows", kMostRowsInAnAnswer}};
    for (const StagedTable& batch : batches) request["batches"].push_back(batch.path);
    for (const NamedQuery& query : queries) {
      const std::string sql = filledIn(query.sql, {{kTableMark, kStandInTable}});
      std::vector<std::string> probes;
      std::ranges::transform(dialectRulesFor(sql), std::back_inserter(probes), &DialectRule::probe);
      request["queries"].push_back(
          {{"name", phrase("the query '{}'", query.name)}, {"sql", sql}, {"probes", probes}});
    }
    return ask(request).at("answers");
  }

 private:
  std::string numberedRows() const { return joinPath(folder_, "rows.parquet"); }

  Json ask(const Json& request) const {
    Json reply =
        askPythonScript(Installation("duckdb", "").path("bin/python"), "change_files.py", request, job_);
    if (reply.contains("error"))
      throw InputError(singleLine(shortened(reply.at("error").get<std::string>(), 500)));
    return reply;
  }

  std::string folder_;
  const Job& job_;
};

}  // namespace

std::unique_ptr<ParquetConverter> startDuckdbConverter(const Setup& /*setup*/, const std::string& folder,
                                                       const Job& job) {
  if (const std::string lacking = whyNoParquetTool(); !lacking.empty()) throw InputError(lacking);
  return std::make_unique<DuckdbConverter>(folder, job);
}

}  // namespace limno
