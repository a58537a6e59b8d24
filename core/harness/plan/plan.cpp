#include "harness/plan/plan.h"

#include <fmt/format.h>

#include <algorithm>

#include "harness/plan/matrix.h"
#include "harness/suite.h"

namespace limno {

std::string defaultSuiteName() {
  return std::string(suites().front().name);
}

std::vector<Setup> defaultSetups() {
  const std::string name(drivers().front().name);
  return {{name, name}};
}

Plan emptyPlan(const std::string& suite) {
  Plan plan{.suite = suite};
  if (const auto setDefaults = findSuite(suite).setDefaults) setDefaults(plan);
  return plan;
}

std::vector<Setup> sweptSetups(const Plan& plan) {
  std::vector<Setup> swept;
  for (Setup setup : setupsOfMatrix(plan)) {
    if (setup.memory.empty()) setup.memory = plan.memory;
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

}  // namespace limno
