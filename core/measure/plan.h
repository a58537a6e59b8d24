#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "changes/recipe.h"
#include "measure/setup.h"
#include "sql/table_source.h"
#include "sql/value_match.h"
#include "stream/recipe.h"
#include "tasks/task.h"
#include "workload/query_recipe.h"

namespace limno {

constexpr int kMostRepetitions = 1'000'000;
constexpr double kLongestTimeout = 1e6;
constexpr int kMostClients = 256;

// At most one of sources, dataset and generator is set.
struct PlanData {
  std::vector<std::string> sources;  // absolute paths
  std::string dataset;
  std::string generator;
  // For sources:
  std::string format;
  bool splitDays = false;
  std::optional<bool> header;
  std::optional<int> indexBase;
  std::vector<std::string> links;

  bool operator==(const PlanData&) const = default;
};

struct PlanQueries {
  QueryRecipe recipe;
  std::string file;  // absolute
  std::string set;   // a query set of the workspace
  bool drawAtEachScale = false;

  bool operator==(const PlanQueries&) const = default;
};

constexpr const char* kSqlSuite = "sql";
constexpr const char* kTpcds = "tpcds";
constexpr const char* kOwnTables = "tables";  // as a run's scaleName: it has no scale

// For the sql suite, whose data is PlanData's sources.
struct PlanSql {
  std::string workload;  // empty: the user's own
  std::vector<TableSource> tables;
  std::string queryFolder;  // absolute
  std::vector<std::string> only;
  int buckets = kDefaultBuckets;
  double tolerance = kDefaultTolerance;

  bool operator==(const PlanSql&) const = default;
};

constexpr const char* kKeywordSuite = "keyword";

// What to measure. docs/plans.md describes each field under its TOML key.
struct Plan {
  std::string name;
  std::string suite = kKeywordSuite;
  PlanData data;
  std::vector<double> scales;  // ascending; none means all of the data
  std::vector<Setup> setups{{"ease", "ease"}};
  uint64_t seed = 1;
  int warmups = 1;
  int repetitions = 5;
  double timeout = 60;  // seconds, one query
  std::optional<double> loadTimeout;
  std::optional<double> checkTimeout;
  std::vector<size_t> threads{0};  // ascending; 0: one a core
  std::vector<size_t> clients;     // ascending; none: no load is measured
  double duration = 0.5;           // seconds, one round of a load

  std::vector<std::string> tasks{"rank"};
  std::optional<int> radius;
  bool forceRadius = false;
  size_t top = kDefaultTop;
  bool all = false;
  PlanQueries queries;

  PlanSql sql;
  ChangeRecipe changes;
  StreamRecipe stream;  // whose rates are the scales

  bool operator==(const Plan&) const = default;
};

// With that suite's defaults.
Plan emptyPlan(const std::string& suite);

// Each with its threads. Where the plan sweeps them, one that has none of its own comes once for each number,
// as "ease-t2".
std::vector<Setup> sweptSetups(const Plan& plan);
// Seconds for an engine to start, and to load and index. Unless the plan says so, no fewer than `least`.
double loadTimeoutOf(const Plan& plan, double least);
// Seconds for the referee to work out one answer.
double checkTimeoutOf(const Plan& plan);

inline TaskRequest requestFor(const Plan& plan, Task task, const std::vector<std::string>& keywords) {
  return {task, {keywords, plan.top, plan.all}};
}

}  // namespace limno
