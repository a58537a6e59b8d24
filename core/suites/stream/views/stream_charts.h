#pragma once

#include "report/charts/chart.h"
#include "suites/stream/views/stream_figures.h"

namespace limno {

enum class Timeline : uint8_t { Delay, Backlog, Queue, Processing, Rows, SlowestRows };

// A line for each stream, over its seconds.
Chart timelineChart(const StreamFigures& figures, const std::vector<StreamName>& streams, Timeline timeline);
// One query's time, and its result's size.
std::vector<Chart> streamQueryCharts(const StreamFigures& figures, const std::vector<StreamName>& streams,
                                     const std::string& query);
// The same for all queries together.
std::vector<Chart> allQueriesCharts(const StreamFigures& figures, const std::vector<StreamName>& streams);

Chart foundRatesChart(const StreamFigures& figures);
Chart delayByRateChart(const StreamFigures& figures);

}  // namespace limno
