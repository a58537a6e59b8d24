#pragma once

#include <string>
#include <vector>

#include "report/analysis.h"
#include "report/charts/chart.h"
#include "report/table.h"

// These views show what was measured with concurrent clients.
namespace limno {

// Returns a row for each step at each number of clients, or no rows if the run measured no concurrency.
Table concurrencyTable(const Analysis& run);
// Returns charts of throughput, and of median and 99th percentile latency, against the number of clients.
// Each point is the geometric mean over the task's groups.
std::vector<Chart> concurrencyCharts(const Analysis& run, double scale, const std::string& task);

}  // namespace limno
