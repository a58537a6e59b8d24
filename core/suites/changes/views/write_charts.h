#pragma once

#include "report/charts/chart.h"
#include "suites/changes/views/write_figures.h"

// Each function always returns the same four charts, though they may have no series.
namespace limno {

// Returns bar charts of each operation's time, the read after it, the bytes written, and the table's size.
std::vector<Chart> bulkCharts(const WriteFigures& figures);
// Returns charts of the write, scan and look-up times by round, and a chart of the compaction.
std::vector<Chart> captureCharts(const WriteFigures& figures, const std::string& group);
// Fills the chart with a line for each set-up, through the rounds of whole rows.
Chart chartOverRounds(Chart chart, const WriteFigures& figures, const std::string& metric);

}  // namespace limno
