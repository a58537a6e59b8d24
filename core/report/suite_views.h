#pragma once

#include <cstdint>
#include <string_view>

#include "report/analysis.h"
#include "report/charts/scale_charts.h"
#include "report/section.h"

namespace limno {

struct Comparison;

// What the report, the terminal and the window show of a run in its suite's own way.
struct SuiteViews {
  enum class Growth : uint8_t { Always, WithSeveralScales, Never };

  std::string_view suite;
  // Whether the figures can be trusted, for a run without problems.
  std::string (*trust)(const Analysis& run);
  std::vector<std::string> (*findings)(const Analysis& run);
  // Some may be empty.
  std::vector<Section> (*sections)(const Analysis& run);
  // Their tables alone are printed, if they have rows, under any heading.
  std::vector<Section> (*terminalSections)(const Analysis& run);
  // Always the same number, though they may have no series.
  std::vector<Chart> (*overview)(const Analysis& run);
  std::vector<Chart> (*liveCharts)(const Analysis& run);

  // What is followed over scales and over runs.
  std::vector<ScaleSubject> (*scaleSubjects)();
  Axis (*scaleAxis)(const RunRecord& record) = recordsAxis;
  // When one run is charted against scale.
  Growth growth = Growth::Always;

  // Its queries are asked one at a time, and ranked.
  bool ranksQueries = false;
  // Those queries all belong to one task, and each is a group of its own, with a name.
  bool namesQueries = false;
  // The step that makes a set-up ready for them.
  const char* buildingStep = "";
  // Its Tally counts writes too.
  bool talliesWrites = false;

  // The rest is for comparing two runs, and each function may be null.
  // Returns false for a figure that says nothing about a change.
  bool (*compares)(const SummaryKey& key, const RunRecord& record) = nullptr;
  // Judges the figures that have no repetitions to be judged by.
  void (*judgeOwnFigures)(const Analysis& base, const Analysis& current, Comparison& comparison) = nullptr;
  // Returns a sentence that must go with any of the run's results, or an empty text.
  std::string (*notice)(const RunRecord& record) = nullptr;
};

// The build generates this function from core/registry.cmake.
std::vector<SuiteViews> registeredViews();

// An imported run of an unknown suite is shown like one of the default suite.
const SuiteViews& viewsOf(const RunRecord& record);

}  // namespace limno
