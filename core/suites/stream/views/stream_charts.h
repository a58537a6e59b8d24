#pragma once

#include "report/charts/chart.h"
#include "suites/stream/views/stream_figures.h"

namespace limno {

enum class Timeline : uint8_t { Delay, Backlog, Queue, Processing, Rows, SlowestRows, Capture, SlotLag };

// Returns a chart with a line for each stream, against the seconds from its start. It marks failures and
// recoveries.
Chart timelineChart(const StreamFigures& figures, const std::vector<StreamName>& streams, Timeline timeline);
// Returns charts of one query's time and of its result's size.
std::vector<Chart> streamQueryCharts(const StreamFigures& figures, const std::vector<StreamName>& streams,
                                     const std::string& query);
// Returns charts of the times and the result sizes of all queries together.
std::vector<Chart> allQueriesCharts(const StreamFigures& figures, const std::vector<StreamName>& streams);

Chart foundRatesChart(const StreamFigures& figures);
Chart delayByRateChart(const StreamFigures& figures);

}  // namespace limno
