#pragma once

#include <string>
#include <vector>

#include "report/analysis.h"
#include "report/charts/chart.h"
#include "report/table.h"

// What was measured with concurrent clients.
namespace limno {

// A row for each step at each number of clients; none if the run had no load.
Table concurrencyTable(const Analysis& run);
// Throughput, and the median and 99th percentile of latency, against clients. Each point is the geometric
// mean over the task's groups.
std::vector<Chart> concurrencyCharts(const Analysis& run, double scale, const std::string& task);

}  // namespace limno
