#pragma once

#include <functional>
#include <vector>

#include "report/analysis.h"
#include "report/charts/chart.h"

// These bar charts put the set-ups of a run side by side, at one scale.
namespace limno {

// Returns the sql suite's charts of load time, query times, table size and peak memory. All four are always
// there, though they may have no series.
std::vector<Chart> setupCharts(const Analysis& run, double scale);

// Returns a chart of each set-up's median for each query, or for a shortlist of them.
Chart sideBySideChart(const Analysis& run, double scale);

// Adds a bar, or on a log axis a mark, for each set-up at each of the chart's categories, except where
// `rowOf` returns null.
void addBarGroups(Chart& chart, const std::vector<std::string>& setups,
                  const std::function<const SummaryRow*(size_t category, const std::string& setup)>& rowOf);

ChartPoint medianPoint(const SummaryRow& row, double x, const std::string& heading);

}  // namespace limno
