#include "suites/sql/metrics.h"

namespace limno {
namespace {

using Subject = const std::string&;

std::vector<Step> sqlSteps() {
  return {
      {.name = kLoadStep,
       .help = "All tables, from their files until they are ready for queries. The first three trials each "
               "measure it, so it "
               "includes an engine's warming up. With a table or `prepare SQL` as the group, `total` and "
               "`size` are that part of the load.",
       .title = [](Subject table) { return table.empty() ? phrase("Load") : phrase("Load of {}", table); },
       .isOncePerTrial = true},
      {.name = kQueryStep,
       .help = "The query that the group names, [to its last row](method.md#the-time-is-the-engines). With "
               "no group, the figures "
               "cover one round of all queries, and have the worst status among them.",
       .title = [](Subject query) { return query.empty() ? phrase("All queries") : query; }},
      {.name = kClientsStep,
       .help = "[Many users](concurrency.md), who ask without a pause. `x` is their number.",
       .title = [](Subject) { return phrase("Without a pause"); },
       .isRanked = false},
      {.name = kArrivalsStep,
       .help = "Queries that fall due at [a fixed rate](concurrency.md#a-fixed-rate), which is `x`.",
       .title = [](Subject) { return phrase("On a schedule"); },
       .isRanked = false,
       .sweep = Step::Sweep::Rate},
      {.name = kMonthStep,
       .help = "The [cost](cost.md) of a month.",
       .title = [](Subject) { return phrase("A month"); },
       .isRanked = false}};
}

std::vector<Metric> sqlMetrics() {
  return {{.name = kGeometricMean,
           .help = "The geometric mean of the queries' times in one round.",
           .title = [] { return phrase("geometric mean"); },
           .isOverall = true},
          // A Java engine's compiler and collector make this too noisy to gate on.
          {.name = kCpuTime,
           .help = "The [CPU time](profiles.md#cpu-time) of all the engine's threads for one query.",
           .title = [] { return phrase("CPU time"); },
           .isCompared = false},
          // This follows from figures that are compared already.
          {.name = kCost,
           .help = "What a query, the workload or a month [costs](cost.md), in the currency of your prices.",
           .unit = "",
           .title = [] { return phrase("cost"); },
           .isCompared = false}};
}

}  // namespace

Glossary sqlGlossary() {
  Glossary glossary{sqlSteps(),
                    sqlMetrics(),
                    {{.name = kOwnTables, .titleAt = [](Subject subject, Subject) { return subject; }}}};
  for (const ReadyWorkload& workload : kReadyWorkloads) {
    glossary.scales.push_back({.name = workload.name, .titleAt = [](Subject subject, Subject scale) {
                                 return phrase("{} at scale factor {}", subject, scale);
                               }});
  }
  return glossary;
}

}  // namespace limno
