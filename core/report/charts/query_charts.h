#pragma once

#include <vector>

#include "report/analysis.h"
#include "report/charts/chart.h"

namespace limno {

// Returns the scales at which queries were measured, in ascending order.
std::vector<double> queryScales(const Analysis& run);

// Returns a chart of the cumulative distribution of each group's query times, with outliers ringed.
Chart latencyChart(const Analysis& run, double scale);

// Returns a chart of each query's median time. If there are too many queries, it shows the slowest.
Chart perQueryChart(const Analysis& run, double scale);

}  // namespace limno
