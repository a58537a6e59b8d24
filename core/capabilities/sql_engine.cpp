#include "capabilities/sql_engine.h"

#include "harness/plan/setup_options.h"
#include "tables/parquet_tool.h"
#include "text/strings.h"

namespace limno {

void SqlEngine::set(const std::string& /*statement*/, const Job& /*job*/) {
  throw Unsupported(phrase("it takes no statements beside a query"));
}

void SqlEngine::prepare(const std::string& /*statement*/, const Job& /*job*/) {
  throw Unsupported(phrase("it takes no 'prepare'"));
}

SqlSession SqlEngine::openSession(int /*client*/, const Job& /*job*/) {
  throw Unsupported(phrase("it takes no concurrent clients"));
}

SqlSession SqlEngine::openWriter(const Job& /*job*/) {
  throw Unsupported(phrase("Limno writes to this engine through one session only"));
}

Profile SqlEngine::profile(const std::string& /*sql*/, bool /*runs*/, const Job& /*job*/) {
  throw std::logic_error("an engine that gives profiles must override profile()");
}

Bucketing bucketingOf(const Setup& setup, const StagedTable& table) {
  // A join sends a smaller table whole to each task, so its buckets would only be more files to open.
  constexpr uint64_t kFewestRowsForBuckets = 250'000;
  const Layout layout = layoutOf(setup.layouts, table.name);
  const ColumnNames key = layout.bucketBy.empty() ? table.key : ColumnNames{layout.bucketBy};
  if (key.empty()) return {};
  if (layout.buckets || !layout.bucketBy.empty() || !layout.partitionBy.empty() || !layout.sortBy.empty())
    return {key, layout.namedBuckets()};
  const bool isSmall = table.rows.value_or(kFewestRowsForBuckets) < kFewestRowsForBuckets;
  return {key, isSmall && !setup.has("buckets") ? 0 : bucketsOf(setup)};
}

StagedTable asCsv(const StagedTable& table) {
  if (!table.isParquet()) return table;
  if (table.csvCopy.empty())
    throw Unsupported(
        phrase("it can't load Parquet files, such as those of '{}'. {}", table.name, whyNoParquetTool()));
  return table.csvCopy.front();
}

std::optional<uint64_t> countIn(const ResultSet& result) {
  if (result.rows.size() != 1 || result.columns.size() != 1) return {};
  return parseWholeNumber(result.rows[0][0].text);
}

}  // namespace limno
