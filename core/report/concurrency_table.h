#pragma once

#include "report/analysis.h"
#include "report/table.h"

namespace limno {

// Where x is not the number of clients, a sample has that as this fact.
constexpr const char* kClientsFact = "clients";

// Returns whether the row was measured with concurrent clients, in a suite that sweeps nothing else.
bool isOfConcurrency(const SummaryRow& row);
// Returns the row of the same step, x and set-up for another metric, or null.
const SummaryRow* rowBeside(const Analysis& run, const SummaryRow& row, const std::string& metric);
// Returns a row for each step at each number of clients or rate, or no rows if the run measured no
// concurrency.
Table concurrencyTable(const Analysis& run);

}  // namespace limno
