#pragma once

#include <vector>

#include "report/analysis.h"
#include "report/charts/chart.h"

namespace limno {

// The scales at which queries were measured, ascending.
std::vector<double> queryScales(const Analysis& run);

// For each group, the share of its samples that took at most some time. Outliers are ringed.
Chart latencyChart(const Analysis& run, double scale);

// A bar for each query: its median over the repetitions. Of very many, the slowest.
Chart perQueryChart(const Analysis& run, double scale);

}  // namespace limno
