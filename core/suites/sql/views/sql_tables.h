#pragma once

#include <string>

#include "report/analysis.h"
#include "report/table.h"

// These tables show a run of the sql suite with its set-ups side by side.
namespace limno {

// Returns each query's median, and the geometric mean and sum of the queries usable in every set-up.
Table sqlQueriesTable(const Analysis& run, double scale);
// Returns the rows, load time and size of each table and of all together. It is empty if nothing was loaded.
Table sqlLoadTable(const Analysis& run, double scale);
// Returns the cost of a month, of the workload and of each query. It is empty unless a set-up has a price.
Table sqlCostTable(const Analysis& run, double scale);
std::string sqlCostExplanation();
std::string sqlQueriesExplanation();
std::string sqlLoadExplanation();

// Returns the disclaimer that the TPC asks of every report, or an empty text for other workloads.
std::string workloadNotice(const RunRecord& record);

}  // namespace limno
