#pragma once

#include "suites/changes/views/write_figures.h"

namespace limno {

// Returns a row for each operation and set-up.
Table bulkTable(const WriteFigures& figures);
// Returns a row for each set-up, or no rows if the run lacks that case.
Table captureTable(const WriteFigures& figures, const std::string& group);
// Gives each reason once for a set-up.
Table unsupportedTable(const Analysis& run);
// Returns a row for each setting of each set-up.
Table writeSettingsTable(const Analysis& run);

}  // namespace limno
