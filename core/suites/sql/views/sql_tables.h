#pragma once

#include <string>
#include <vector>

#include "report/analysis.h"
#include "report/table.h"

// A run of the sql suite with its set-ups side by side.
namespace limno {

// Each query's median, and their geometric mean and sum over the queries that every set-up has answered well.
Table sqlQueriesTable(const Analysis& run, double scale);
// Each table's rows, load time and size, and those of all. It has no rows where nothing was loaded.
Table sqlLoadTable(const Analysis& run, double scale);
std::string sqlQueriesExplanation();
std::string sqlLoadExplanation();

// What the TPC asks of every report; empty for other workloads.
std::string workloadNotice(const RunRecord& record);

}  // namespace limno
