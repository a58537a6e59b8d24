#pragma once

#include <string_view>

#include "report/analysis.h"
#include "report/section.h"

namespace limno {

// What the report, the terminal and the window show of a run in its suite's own way.
struct SuiteViews {
  std::string_view suite;
  // Whether the figures can be trusted, for a run without problems.
  std::string (*trust)(const Analysis& run);
  std::vector<std::string> (*findings)(const Analysis& run);
  // Some may be empty.
  std::vector<Section> (*sections)(const Analysis& run);
  // Always the same number, though they may have no series.
  std::vector<Chart> (*overview)(const Analysis& run);
  std::vector<Chart> (*liveCharts)(const Analysis& run);
  // Its queries are asked one at a time, and ranked.
  bool ranksQueries = false;
};

// An imported run of an unknown suite is shown like a keyword run.
const SuiteViews& viewsOf(const RunRecord& record);

SuiteViews keywordViews();
SuiteViews sqlViews();
SuiteViews changesViews();
SuiteViews streamViews();

}  // namespace limno
