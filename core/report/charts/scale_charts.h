#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "report/analysis.h"
#include "report/charts/chart.h"

namespace limno {

// What one chart follows over the scales.
struct ScaleSubject {
  enum class Steps : uint8_t { Building, Queries, Largest, One };

  std::string id;
  std::string title;
  std::string metric;
  Steps steps;
  Axis axis;
  std::string step;  // for Steps::One
};

// "Scale (papers)".
Axis recordsAxis(const RunRecord& record);

// Whether scaleCharts() are worth showing.
bool showsGrowth(const Analysis& run);

// One for each of the suite's subjects, with intervals and fitted growth, though it may have no series.
std::vector<Chart> scaleCharts(const Analysis& run);

// The same with both runs in each: the base dashed, the new one solid.
std::vector<Chart> overlaidCharts(const Analysis& base, const Analysis& current);

// Those that are times, at the largest scale of the last run, followed over the runs, which come oldest
// first. Runs that can't be compared with the last are left out.
std::vector<Chart> trendCharts(const std::vector<Analysis>& runs);

}  // namespace limno
