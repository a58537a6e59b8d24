#include "run/sql_plan_reader.h"

#include <algorithm>
#include <cmath>

#include "base/units.h"
#include "run/setup_reader.h"
#include "text/strings.h"
#include "text/toml_table.h"

namespace limno {
namespace {

TableSource readTable(const TomlTable& entry, const std::string& planPath) {
  TableSource table;
  if (!entry.has("name")) entry.fail("name", phrase("a [[table]] needs a 'name'"));
  entry.read("name", table.name, checkPlainName);
  entry.read("source", table.paths);
  for (std::string& path : table.paths) path = pathInPlan(path, planPath);
  std::vector<std::string> columns;
  entry.read("columns", columns, [&](const std::string& declaration) {
    Column column = parseColumn(declaration);
    if (std::ranges::count(table.columns, column.name, &Column::name) > 0)
      throw InputError(phrase("'{}' lists {} twice", "columns", column.name));
    table.columns.push_back(std::move(column));
  });
  entry.read("key", table.key, checkPlainName);
  entry.read("header", table.header);
  return table;
}

void readScales(const TomlTable& table, Plan& plan) {
  constexpr double kLeastScale = 0.01;
  constexpr double kLargestScale = 100'000;
  table.readNumbers("scales", plan.scales, kLeastScale, kLargestScale);
  std::ranges::sort(plan.scales);
  if (!plan.scales.empty() && plan.sql.workload.empty())
    table.fail("scales", phrase("'{}' goes with '{}' only", "scales", "workload"));
  if (plan.scales.size() > 1 && !plan.data.sources.empty())
    table.fail("scales", phrase("files have one scale, so 'scales' can name only that"));
  // The generator would silently drop the fraction.
  for (const double scale : plan.data.sources.empty() ? plan.scales : std::vector<double>()) {
    if (scale > 1 && scale != std::floor(scale))
      table.fail("scales",
                 phrase("above 1, only whole scales can be generated: take {} or {} for {}",
                        exactNumber(std::floor(scale)), exactNumber(std::ceil(scale)), exactNumber(scale)));
  }
}

}  // namespace

void readSqlPlan(const TomlTable& table, const std::string& planPath, Plan& plan) {
  PlanSql& sql = plan.sql;
  table.read("workload", sql.workload, [](const std::string& name) {
    if (name != kTpcds)
      throw InputError(withSuggestion(phrase("unknown workload '{}'", excerpt(name)), name, {kTpcds}));
  });
  readScales(table, plan);
  table.read("buckets", sql.buckets, {0, kMostBuckets});
  table.readPositive("tolerance", sql.tolerance, 1);
  table.oneOf({"workload", "table"});
  for (const TomlTable& entry : table.tables("table", {"name", "source", "columns", "key", "header"})) {
    TableSource source = readTable(entry, planPath);
    if (std::ranges::count(sql.tables, source.name, &TableSource::name) > 0)
      entry.fail("name", phrase("two tables are called '{}'", source.name));
    sql.tables.push_back(std::move(source));
  }
  for (const TomlTable& queries : table.tables("queries", {"folder", "only"})) {
    queries.read("folder", sql.queryFolder);
    sql.queryFolder = pathInPlan(sql.queryFolder, planPath);
    queries.readNames("only", sql.only);
  }
}

}  // namespace limno
