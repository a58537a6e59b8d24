#pragma once

#include "harness/samples/glossary.h"
#include "suites/sql/keys.h"

// The sql suite uses these names for its steps and metrics in samples.
namespace limno {

constexpr const char* kLoadStep = "load";
constexpr const char* kQueryStep = "query";
constexpr const char* kClientsStep = "clients";
constexpr const char* kArrivalsStep = "arrivals";
constexpr const char* kMonthStep = "month";
// This group of the load is a set-up's `prepare`. No table has a space in its name.
constexpr const char* kPrepareGroup = "prepare SQL";
constexpr const char* kCost = "cost";
constexpr const char* kGeometricMean = "geomean";
constexpr const char* kCpuTime = "cpu";
// A run on the user's own tables has no scale, and uses this as its scaleName.
constexpr const char* kOwnTables = "tables";

inline Glossary sqlGlossary() {
  using Text = const std::string&;
  Glossary glossary{
      .steps =
          {{.name = kLoadStep,
            .title = [](Text table) { return table.empty() ? phrase("Load") : phrase("Load of {}", table); },
            .isOncePerTrial = true},
           {.name = kQueryStep,
            .title = [](Text query) { return query.empty() ? phrase("All queries") : query; }},
           {.name = kClientsStep, .title = [](Text) { return phrase("Without a pause"); }, .isRanked = false},
           {.name = kArrivalsStep,
            .title = [](Text) { return phrase("On a schedule"); },
            .isRanked = false,
            .sweep = Step::Sweep::Rate},
           {.name = kMonthStep, .title = [](Text) { return phrase("A month"); }, .isRanked = false}},
      .metrics = {{.name = kGeometricMean,
                   .title = [] { return phrase("geometric mean"); },
                   .isOverall = true},
                  // A Java engine's compiler and collector make this too noisy to gate on.
                  {.name = kCpuTime, .title = [] { return phrase("CPU time"); }, .isCompared = false},
                  // This follows from figures that are compared already.
                  {.name = kCost, .unit = "", .title = [] { return phrase("cost"); }, .isCompared = false}},
      .scales = {{.name = kOwnTables, .titleAt = [](Text subject, Text) { return subject; }}}};
  for (const ReadyWorkload& workload : kReadyWorkloads) {
    glossary.scales.push_back({.name = workload.name, .titleAt = [](Text subject, Text scale) {
                                 return phrase("{} at scale factor {}", subject, scale);
                               }});
  }
  return glossary;
}

}  // namespace limno
