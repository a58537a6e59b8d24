#include "measure/plan.h"

#include <fmt/format.h>

#include <algorithm>

#include "changes/steps.h"
#include "stream/steps.h"

namespace limno {

Plan emptyPlan(const std::string& suite) {
  Plan plan{.suite = suite};
  if (suite == kSqlSuite) plan.setups = {{"sqlite", "sqlite"}};
  if (suite == kChangesSuite) {
    plan.setups = {{.name = "spark-iceberg", .engine = "spark", .options = {{"format", "iceberg"}}}};
    plan.repetitions = 3;
    plan.timeout = 600;
  }
  if (suite == kStreamSuite) {
    plan.setups = {{"duckdb", "duckdb"}};
    plan.scales = {kDefaultRate};
    plan.repetitions = 1;
    plan.timeout = 120;
  }
  return plan;
}

std::vector<Setup> sweptSetups(const Plan& plan) {
  std::vector<Setup> swept;
  for (const Setup& setup : plan.setups) {
    if (setup.threads) {
      swept.push_back(setup);
      continue;
    }
    for (const size_t threads : plan.threads) {
      swept.push_back(setup);
      swept.back().threads = static_cast<int>(threads);
      if (plan.threads.size() > 1) swept.back().name += fmt::format("-t{}", threads);
    }
  }
  return swept;
}

double loadTimeoutOf(const Plan& plan, double least) {
  return plan.loadTimeout.value_or(std::max(least, 10 * plan.timeout));
}

// A referee is slower than the engines, so a tight timeout must not leave their answers unchecked.
double checkTimeoutOf(const Plan& plan) {
  return plan.checkTimeout.value_or(std::max(20.0, plan.timeout));
}

}  // namespace limno
