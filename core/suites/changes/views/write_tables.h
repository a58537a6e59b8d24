#pragma once

#include "suites/changes/views/write_figures.h"

namespace limno {

// A row for each operation and set-up.
Table bulkTable(const WriteFigures& figures);
// A row for each set-up; none if the run lacks that case.
Table captureTable(const WriteFigures& figures, const std::string& group);
// A row for each setting of each set-up.
Table writeSettingsTable(const Analysis& run);

}  // namespace limno
