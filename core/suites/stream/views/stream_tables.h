#pragma once

#include "report/table.h"
#include "suites/stream/views/stream_figures.h"

namespace limno {

Table foundRatesTable(const StreamFigures& figures);
// Returns a row for each set-up at each rate.
Table streamsTable(const StreamFigures& figures);
Table captureTable(const StreamFigures& figures, const std::vector<StreamName>& streams);
Table upkeepTable(const StreamFigures& figures, const std::vector<StreamName>& streams);
Table streamPercentilesTable(const StreamFigures& figures, const std::vector<StreamName>& streams);
Table streamQueriesTable(const StreamFigures& figures, const std::vector<StreamName>& streams);

}  // namespace limno
