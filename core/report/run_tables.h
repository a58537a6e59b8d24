#pragma once

#include "report/analysis.h"
#include "report/table.h"

namespace limno {

// A row for each step at each scale, with its metrics side by side. Leaves out the warm-ups.
Table resultsTable(const Analysis& run);

// What was wrong, failed or timed out, and then the warnings.
Table problemsTable(const Analysis& run);

// When, on what data and on what machine.
Table runFactsTable(const RunRecord& record);

// What an entry of a run's environment is called.
std::string environmentTitle(const std::string& key);

}  // namespace limno
