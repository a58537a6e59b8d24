#pragma once

#include "harness/plan/key.h"
#include "harness/plan/plan.h"
#include "harness/plan/table_keys.h"
#include "suites/sql/dialects.h"
#include "suites/sql/parameters.h"
#include "suites/sql/ready_workloads.h"
#include "tables/answers/value_match.h"
#include "tables/table_source.h"
#include "text/strings.h"

namespace limno {

constexpr const char* kSqlSuite = "sql";

constexpr double kUsualClientSeconds = 5;
constexpr size_t kUsualDraws = 5;

// SqlConfig is the part of a plan that only the sql suite has.
struct SqlConfig {
  std::string workload;  // empty: the user's own
  std::vector<TableSource> tables;
  std::string queryFolder;  // absolute
  std::string dialect;      // of the queries; empty: each engine gets them as they are
  std::vector<std::string> only;
  std::map<std::string, std::string> weights;  // by query
  std::vector<QueryParameter> parameters;
  size_t draws = kUsualDraws;
  std::optional<int> buckets;
  bool usesKeys = true;
  bool takesProfiles = true;
  double tolerance = kDefaultTolerance;
  std::string cache;            // empty: warm
  std::vector<size_t> clients;  // ascending, as are the rates
  std::vector<double> rates;
  double duration = kUsualClientSeconds;
  std::optional<double> workloadsPerMonth;

  bool hasConcurrency() const { return !clients.empty() || !rates.empty(); }
  bool isCold() const { return cache == "cold"; }
  bool operator==(const SqlConfig&) const = default;
};

void checkWorkloadKeys(const TomlTable& table, Plan& plan);
void checkWeights(const TomlTable& table, Plan& plan);

inline std::vector<KeyTable> sqlKeys(Plan& plan) {
  auto& config = plan.config<SqlConfig>();
  return {
      {.keys = {{.name = "source",
                 .value = &plan.data.sources,
                 .kind = Key::Kind::Path,
                 .help = phrase("Files and folders of [tables](tables.md)."),
                 .title = phrase("Files")},
                {.name = "dataset",
                 .value = &plan.data.dataset,
                 .help = "In place of `source`: [a dataset](tables.md#as-a-dataset) of the workspace, with "
                         "its types and keys."},
                {.name = "scales",
                 .value = &plan.scales,
                 .range = {0.01, 100'000},
                 .help = "The workload's [scale factors](tpcds.md).",
                 .title = phrase("Scale factors"),
                 .placeholder = phrase("1, about a gigabyte"),
                 .tip = phrase("Several, as in 0.1, 1, are measured one after another")}}},
      {.keys =
           {{.name = "workload",
             .value = &config.workload,
             .check =
                 [](const std::string& name) {
                   placeOfName(name, namesOf(kReadyWorkloads),
                               phrase("unknown workload '{}'", excerpt(name)));
                 },
             .help = "`\"tpch\"` or `\"tpcds\"`, for [a workload derived from that benchmark](tpcds.md).",
             .byDefault = "your own"},
            {.name = "dialect",
             .value = &config.dialect,
             .check = checkDialectName,
             .help = "The dialect that the queries are written in, such as `\"postgres\"`. They are "
                     "[translated](sql.md#other-dialects) for the other engines.",
             .byDefault = "none",
             .title = phrase("Dialect"),
             .placeholder = phrase("As written; or postgres, mysql…"),
             .tip =
                 phrase("The dialect of your queries, from which they are translated for the other engines")},
            {.name = "buckets",
             .value = &config.buckets,
             .range = {0, kMostBuckets},
             .help = phrase("For each table with a key, where [the format](lakehouses.md#formats) has them; "
                            "0 for none."),
             .byDefault = "16, but none below 250,000 rows",
             .title = phrase("Buckets"),
             .placeholder = phrase("For large tables")},
            {.name = "use_keys",
             .value = &config.usesKeys,
             .help = phrase("With `false`, the tables get no index or buckets from their [keys and "
                            "schema](sql.md#tables)."),
             .title = phrase("Use keys and indexes")},
            {.name = "profiles",
             .value = &config.takesProfiles,
             .help = "Whether each query runs once more, untimed, for [its profile](profiles.md).",
             .title = phrase("Take profiles"),
             .tip = phrase("Each query runs once more, untimed, so that Limno can say what slows it")},
            {.name = "tolerance",
             .value = &config.tolerance,
             .range = aboveZeroUpTo(1),
             .help = "For [numbers in answers](answers.md#values).",
             .title = phrase("Tolerance"),
             .tip = phrase("By what share of their size two floating-point numbers may differ")},
            {.name = "cache",
             .value = &config.cache,
             .choices = {"warm", "cold"},
             .help = "With `\"cold\"`, each query meets [a new engine and an empty page "
                     "cache](method.md#cold-runs).",
             .byDefault = "`\"warm\"`",
             .title = phrase("Cache"),
             .tip = phrase(
                 "Cold: before each query, the engine starts anew and its tables leave the system's cache")},
            {.name = "clients",
             .value = &config.clients,
             .range = {1, kMostClients},
             .isSorted = true,
             .isWritten = !config.clients.empty(),
             .help = "Numbers of [concurrent clients](concurrency.md), up to 256. The queries are also "
                     "measured with each.",
             .title = phrase("Concurrent clients"),
             .placeholder = phrase("None"),
             .tip = phrase("Measures throughput and latency with each number of clients, as in 1, 4, 16")},
            {.name = "rates",
             .value = &config.rates,
             .range = {0.01, 1e6},
             .isWritten = !config.rates.empty(),
             .help = phrase(
                 "Numbers of queries a second that [arrive on a schedule](concurrency.md#a-fixed-rate), "
                 "however long the answers take."),
             .title = phrase("Arrival rates"),
             .placeholder = phrase("None; or queries a second, as in 5, 20")},
            {.name = "duration",
             .value = &config.duration,
             .range = aboveZeroUpTo(kLongestTimeout),
             .isWritten = config.duration != kUsualClientSeconds,
             .help = phrase("The least seconds for one round with `clients` or `rates`."),
             .title = phrase("Seconds per round")},
            {.name = "workloads_per_month",
             .value = &config.workloadsPerMonth,
             .range = {0, 1e12},
             .help = phrase("How often all the queries run in a month, for [its cost](cost.md)."),
             .title = phrase("Workloads per month"),
             .placeholder = phrase("For the cost, if a set-up has prices")}},
       .after = checkWorkloadKeys},
      {.name = "queries",
       .keys =
           {{.name = "folder",
             .value = &config.queryFolder,
             .kind = Key::Kind::Path,
             .isReviewed = true,
             .help = phrase("The folder of [`.sql` files](sql.md#queries)."),
             .title = phrase("Folder")},
            {.name = "only",
             .value = &config.only,
             .kind = Key::Kind::Name,
             .help = phrase("The names of those to run. `3` names `q3` and `q03` too."),
             .byDefault = "all",
             .title = phrase("Only these"),
             .placeholder = phrase("All; or names, as in q3, q7")},
            {.name = "weights",
             .value = &config.weights,
             .help = phrase(
                 "How much each query counts in [the ranking](method.md#ranking), as in `weights.q3 = 10`."),
             .byDefault = "1 for each",
             .title = phrase("Weights"),
             .placeholder = phrase("query = weight, one a line")},
            {.name = "parameters",
             .value = parametersKey(config.parameters),
             .help = "The values for [each `:name` in the queries](sql.md#parameters), as in "
                     "`parameters.shop = [1, 7]` or `parameters.shop.column = \"sale.shop\"`.",
             .title = phrase("Parameters"),
             .placeholder = R"(parameters.shop.column = "sale.shop")",
             .tip = phrase("The values for each :name in the queries, as a list or from a column")},
            {.name = "draws",
             .value = &config.draws,
             .range = {1, 1000},
             .isWritten = config.draws != kUsualDraws,
             .help = phrase("With how many sets of values a query with parameters is asked."),
             .title = phrase("Sets of values")}},
       .after = checkWeights},
      {.keys = {{.name = "table",
                 .value = tablesKey(config.tables),
                 .help = "Each `[[table]]` has a `name`. It may have a `source` (by default, the plan's "
                         "file of that name), the columns of its `key`, [`columns`](tables.md#types) such as "
                         "`[\"price decimal(7,2)\"]`, and [keys on how to read it](#a-table)."}}}};
}

}  // namespace limno
