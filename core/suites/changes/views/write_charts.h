#pragma once

#include "report/charts/chart.h"
#include "suites/changes/views/write_figures.h"

// Each gives always the same four charts, though they may have no series.
namespace limno {

// For each operation, a bar of each set-up: its time, the read after it, the bytes written, and the size.
std::vector<Chart> bulkCharts(const WriteFigures& figures);
// The times of writes, scans and look-ups round by round, and that of the compaction.
std::vector<Chart> captureCharts(const WriteFigures& figures, const std::string& group);

}  // namespace limno
