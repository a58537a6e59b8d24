#pragma once

#include <vector>

#include "report/analysis.h"
#include "report/chart.h"

namespace limno {

// If not, scaleCharts() gives bars for the set-ups instead.
bool showsGrowth(const Analysis& run);

// Building time, query time, index size and peak memory against scale, with intervals and fitted growth;
// for the changes suite, insert, update, delete and table size. Always these four, in this order, though they
// may have no series.
std::vector<Chart> scaleCharts(const Analysis& run);

// The same four, or a stream's times and memory, with both runs in each: the base dashed, the new one solid.
std::vector<Chart> overlaidCharts(const Analysis& base, const Analysis& current);

// Building and query time at the largest scale of the last run, followed over the runs, which come oldest
// first. Runs that can't be compared with the last are left out.
std::vector<Chart> trendCharts(const std::vector<Analysis>& runs);

}  // namespace limno
