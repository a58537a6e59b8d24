#pragma once

#include <string>

#include "report/analysis.h"
#include "report/charts/chart.h"

namespace limno {

// Returns a chart with a row for each set-up, in ranking order, and a column for each query of the task. A
// cell is shaded by its time relative to that query's fastest right answer. If there are too many queries,
// the chart has a shortlist of them.
Chart heatMap(const Analysis& run, double scale, const std::string& task);

}  // namespace limno
