#pragma once

#include "harness/plan/key.h"
#include "harness/plan/plan.h"
#include "tables/answers/value_match.h"
#include "tables/table_source.h"

namespace limno {

constexpr const char* kSqlSuite = "sql";
constexpr const char* kTpcds = "tpcds";

// SqlConfig is the part of a plan that only the sql suite has.
struct SqlConfig {
  std::string workload;  // empty: the user's own
  std::vector<TableSource> tables;
  std::string queryFolder;  // absolute
  std::vector<std::string> only;
  int buckets = kDefaultBuckets;
  double tolerance = kDefaultTolerance;

  bool operator==(const SqlConfig&) const = default;
};

void checkWorkloadName(const std::string& name);
void checkWorkloadKeys(const TomlTable& table, Plan& plan);
Key::Custom scaleFactorsKey(std::vector<double>& scales);
Key::Custom queryNamesKey(std::vector<std::string>& names);
Key::Custom tablesKey(std::vector<TableSource>& tables);

inline std::vector<KeyTable> sqlKeys(Plan& plan) {
  auto& config = plan.config<SqlConfig>();
  return {{.keys = {{.name = "source",
                     .value = &plan.data.sources,
                     .isPath = true,
                     .help = "Files and folders of [tables](sql.md#tables)."},
                    {.name = "scales",
                     .value = scaleFactorsKey(plan.scales),
                     .help = "The workload's [scale factors](tpcds.md)."}}},
          {.keys = {{.name = "workload",
                     .value = &config.workload,
                     .check = checkWorkloadName,
                     .help = "`\"tpcds\"`, for [the workload derived from TPC-DS](tpcds.md).",
                     .byDefault = "your own"},
                    {.name = "buckets",
                     .value = &config.buckets,
                     .range = {0, kMostBuckets},
                     .help = "For each table with a key, where [the format](lakehouses.md#formats) has them; "
                             "0 for none."},
                    {.name = "tolerance",
                     .value = &config.tolerance,
                     .range = aboveZeroUpTo(1),
                     .help = "For [numbers in answers](answers.md#values)."}},
           .after = checkWorkloadKeys},
          {.name = "queries",
           .keys = {{.name = "folder",
                     .value = &config.queryFolder,
                     .isPath = true,
                     .help = "The folder of [`.sql` files](sql.md#queries)."},
                    {.name = "only",
                     .value = queryNamesKey(config.only),
                     .help = "The names of those to run. `3` names `q3` and `q03` too.",
                     .byDefault = "all"}}},
          {.keys = {{.name = "table",
                     .value = tablesKey(config.tables),
                     .help = "Each `[[table]]` has a `name`. It may have a `source` (by default, the plan's "
                             "file of that name), the columns of its `key`, `header = false`, and `columns` "
                             "such as `[\"price decimal(7,2)\"]`: any of them or, with no header, all in "
                             "their order. Other columns' types are guessed."}}}};
}

}  // namespace limno
