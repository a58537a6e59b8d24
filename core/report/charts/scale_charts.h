#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "report/analysis.h"
#include "report/charts/chart.h"

namespace limno {

// A ScaleSubject says what one chart plots against the scale.
struct ScaleSubject {
  enum class Steps : uint8_t { Building, Queries, Largest, One };

  std::string id;
  std::string title;
  std::string metric;
  Steps steps;
  Axis axis;
  std::string step;  // for Steps::One
};

// Returns a scale axis with a title such as "Scale (papers)".
Axis recordsAxis(const RunRecord& record);

// Returns whether scaleCharts() are worth showing for this run.
bool showsGrowth(const Analysis& run);

// Returns a chart for each of the suite's subjects, with intervals and fitted growth. Some may be empty.
std::vector<Chart> scaleCharts(const Analysis& run);

// Returns the scale charts with both runs in each. The base run is dashed, and the current one is solid.
std::vector<Chart> overlaidCharts(const Analysis& base, const Analysis& current);

// Returns a chart over the runs for each subject that is a time, at the last run's largest scale. The runs
// must come oldest first. Those that can't be compared with the last are left out.
std::vector<Chart> trendCharts(const std::vector<Analysis>& runs);

}  // namespace limno
