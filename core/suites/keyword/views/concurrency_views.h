#pragma once

#include <string>
#include <vector>

#include "report/analysis.h"
#include "report/charts/chart.h"
#include "report/concurrency_table.h"

// These views show what was measured with concurrent clients.
namespace limno {

// Returns charts of throughput, and of median and 99th percentile latency, against the number of clients.
// Each point is the geometric mean over the task's groups.
std::vector<Chart> concurrencyCharts(const Analysis& run, double scale, const std::string& task);

}  // namespace limno
