#pragma once

#include <vector>

#include "report/analysis.h"
#include "report/chart.h"

// Bars that put the set-ups of an sql run side by side, at one scale.
namespace limno {

// Load time, each query, table size and peak memory. Always these four, though they may have no series.
std::vector<Chart> setupCharts(const Analysis& run, double scale);

// For each query, a bar of each set-up's median. Of very many, the slowest.
Chart sideBySideChart(const Analysis& run, double scale);

}  // namespace limno
