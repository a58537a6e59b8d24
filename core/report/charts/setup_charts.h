#pragma once

#include <functional>
#include <vector>

#include "report/analysis.h"
#include "report/charts/chart.h"

// Bars that put the set-ups of a run side by side, at one scale.
namespace limno {

// For the sql suite: load time, each query, table size and peak memory. Always these four, though they may
// have no series.
std::vector<Chart> setupCharts(const Analysis& run, double scale);

// For each query, a bar of each set-up's median. Of very many, the slowest.
Chart sideBySideChart(const Analysis& run, double scale);

// At each of the chart's categories, a bar for each set-up whose row is not null.
void addBarGroups(Chart& chart, const std::vector<std::string>& setups,
                  const std::function<const SummaryRow*(size_t category, const std::string& setup)>& rowOf);

ChartPoint medianPoint(const SummaryRow& row, double x, const std::string& heading);

}  // namespace limno
