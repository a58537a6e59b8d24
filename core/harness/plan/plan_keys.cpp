#include "harness/plan/plan_keys.h"

#include <algorithm>
#include <limits>

#include "base/parallel.h"
#include "harness/plan/budget.h"
#include "harness/plan/matrix.h"
#include "harness/plan/plan_writer.h"
#include "harness/plan/setup_keys.h"
#include "harness/plan/setup_reader.h"
#include "harness/suite.h"

namespace limno {
namespace {

// Returns how many set-ups at the start of the list are ready ones, which are written by name alone.
size_t countNamedSetups(const Plan& plan) {
  const std::vector<Setup> ready = readySetupsFor(plan.suite);
  const auto tuned = std::ranges::find_if(
      plan.setups, [&](const Setup& setup) { return std::ranges::count(ready, setup) == 0; });
  return static_cast<size_t>(tuned - plan.setups.begin());
}

Key::Custom engineNames(Plan& plan) {
  return {[&](const TomlTable& table, const std::string& path) { readSetups(table, path, plan.setups); },
          [&](PlanWriter& out) {
            out.key("engines", namesOf(std::span(plan.setups).first(countNamedSetups(plan))));
          }};
}

Key::Custom tunedSetups(Plan& plan) {
  return {[&](const TomlTable& table, const std::string& path) {
            if (!table.has("engines")) readSetups(table, path, plan.setups);
          },
          [&](PlanWriter& out) {
            for (const Setup& setup : std::span(plan.setups).subspan(countNamedSetups(plan)))
              out.setup(setup);
          }};
}

// A seed has more digits than the range of a plain key can hold.
Key::Custom seed(Plan& plan) {
  return {[&](const TomlTable& table, const std::string&) {
            table.read("seed", plan.seed, {0, std::numeric_limits<int64_t>::max()});
          },
          [&](PlanWriter& out) { out.key("seed", plan.seed); }};
}

Key::Custom threads(Plan& plan) {
  return {[&](const TomlTable& table, const std::string&) {
            table.read("threads", plan.threads, {0, kMostThreads});
            if (plan.threads.empty()) plan.threads = {0};
            std::ranges::sort(plan.threads);
          },
          [&](PlanWriter& out) {
            if (plan.threads.size() == 1) out.key("threads", plan.threads.front());
            if (plan.threads.size() > 1) out.key("threads", plan.threads);
          }};
}

// A budget replaces a suite's default number of repetitions.
void settleBudget(const TomlTable& table, Plan& plan) {
  if (table.oneOf({"repetitions", "budget"}) == "budget") plan.repetitions = 0;
}

}  // namespace

std::vector<KeyTable> commonKeys(Plan& plan) {
  return {
      {.keys = {{.name = "name",
                 .value = &plan.name,
                 .help = phrase("What the history calls the plan."),
                 .byDefault = "the file's",
                 .title = phrase("Plan name")},
                {.name = "suite",
                 .value = &plan.suite,
                 .help = "One of the suites below. Each refuses the keys of the others.",
                 .byDefault = "the first"}}},
      {.keys =
           {{.name = "engines",
             .value = engineNames(plan),
             .help = "Ready set-ups, each by the name of an [engine](engines.md) or of one of its formats."},
            {.name = "seed",
             .value = seed(plan),
             .help = "For generated data and queries, and the order of set-ups."},
            {.name = "warmups",
             .value = &plan.warmups,
             .range = {0, kMostRepetitions},
             .help = phrase(
                 "Rounds of each step that don't count, at the start of each [trial](method.md#trials)."),
             .title = phrase("Warm-ups")},
            {.name = "repetitions",
             .value = &plan.repetitions,
             .range = {1, kMostRepetitions},
             .isWritten = plan.repetitions > 0,
             .help = phrase("Measured rounds of each step, in all."),
             .title = phrase("Repetitions"),
             .placeholder = phrase("Until settled")},
            {.name = "trials",
             .value = &plan.trials,
             .range = {1, kMostTrials},
             .isWritten = plan.trials != kUsualTrials,
             .help =
                 phrase("The most fresh processes for a set-up at one scale, unless there is a `budget`. An "
                        "interval takes three."),
             .title = phrase("Most trials")},
            {.name = "budget",
             .value = &plan.budget,
             .range = {1, kLongestTimeout},
             .isWritten = plan.budget > 0,
             .help = phrase("In place of `repetitions`: the seconds that each scale may take to [settle its "
                            "ranking](method.md#when-a-run-ends)."),
             .byDefault = "up to nine turns",
             .title = phrase("Time budget (s)"),
             .placeholder = phrase("None")},
            {.name = "timeout",
             .value = &plan.timeout,
             .range = aboveZeroUpTo(kLongestTimeout),
             .help = "Seconds for one query or write, or for a stream without any commit or answer."},
            {.name = "load_timeout",
             .value = &plan.loadTimeout,
             .range = aboveZeroUpTo(kLongestTimeout),
             .help = phrase("Seconds for an engine to start, and to load and index a graph or one table."),
             .byDefault = "10 × `timeout`; at least 30, or 600 for an engine that runs on Java",
             .title = phrase("Load timeout (s)"),
             .placeholder = phrase("As suits the engine")},
            {.name = "threads",
             .value = threads(plan),
             .help = "0 is one a core. A list measures each set-up with each number, as `NAME-t1`, "
                     "`NAME-t2`. `limno run --threads` overrides it."},
            {.name = "memory",
             .value = &plan.memory,
             .check = checkMemory,
             .help = "The [memory for each set-up](method.md#equal-budgets), as in `\"8 GB\"`.",
             .byDefault = "half of the machine's, or of the container's",
             .title = phrase("Memory"),
             .placeholder = phrase("Half of all"),
             .tip = phrase("For each set-up, as in 8 GB")}},
       .after = settleBudget},
      {.keys = {{.name = "setup",
                 .value = tunedSetups(plan),
                 .help = "A [set-up](plans.md#setup) with a name and settings of its own."},
                {.name = "matrix",
                 .value = matrixKey(plan.matrix),
                 .help = "Lists of values for keys of a set-up, which is [measured with each "
                         "combination](tuning.md#many-combinations).",
                 .title = phrase("Matrix"),
                 .placeholder = R"(matrix.settings.work_mem = ["4MB", "1GB"])",
                 .tip = phrase("Each set-up is measured with each combination of these values")}},
       .after = checkMatrix}};
}

std::vector<KeyTable> keyTablesOf(Plan& plan) {
  const std::vector<KeyTable> common = commonKeys(plan);
  std::vector<KeyTable> tables = findSuite(plan.suite).keys(plan);
  tables.insert(tables.begin() + 1, common.at(1));
  tables.insert(tables.begin(), common.at(0));
  tables.push_back(common.at(2));
  return tables;
}

const std::vector<std::string>& topKeysOf(std::string_view suite) {
  static const auto bySuite = [] {
    std::map<std::string, std::vector<std::string>> all;
    for (const std::string& name : namesOf(suites())) {
      Plan plan = emptyPlan(name);
      for (const KeyTable& table : keyTablesOf(plan))
        std::ranges::copy(table.name.empty() ? namesOf(table.keys) : std::vector{std::string(table.name)},
                          std::back_inserter(all[name]));
    }
    return all;
  }();
  return bySuite.at(std::string(suite));
}

}  // namespace limno
