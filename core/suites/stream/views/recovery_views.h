#pragma once

#include "report/charts/chart.h"
#include "report/table.h"
#include "suites/stream/views/stream_figures.h"

namespace limno {

// Returns a row for each failure of each stream.
Table recoveryTable(const StreamFigures& figures, const std::vector<StreamName>& streams);
// Returns a sentence on each failure of the stream.
std::vector<std::string> recoverySentences(const StreamFigures& figures, const StreamName& stream);
// Adds a line at each failure, and a ring where a stream has caught up. The chart must have one series for
// each stream, in their order.
void markRecoveries(const StreamFigures& figures, const std::vector<StreamName>& streams, Chart& chart);

}  // namespace limno
