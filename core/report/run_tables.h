#pragma once

#include "report/analysis.h"
#include "report/table.h"

namespace limno {

// Returns a row for each step at each scale, with its metrics side by side. Warm-ups are left out.
Table resultsTable(const Analysis& run);

// Returns the steps that were wrong, failed or timed out, followed by the warnings.
Table problemsTable(const Analysis& run);

// Returns when the run took place, on what data and on what machine.
Table runFactsTable(const RunRecord& record);

// Returns the title to show for a key of a run's environment.
std::string environmentTitle(const std::string& key);

}  // namespace limno
