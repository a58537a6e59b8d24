#pragma once

#include "report/stream/stream_figures.h"
#include "report/table.h"

namespace limno {

Table foundRatesTable(const StreamFigures& figures);
// A row for each set-up at each rate.
Table streamsTable(const StreamFigures& figures);
Table streamPercentilesTable(const StreamFigures& figures, const std::vector<StreamName>& streams);
Table streamQueriesTable(const StreamFigures& figures, const std::vector<StreamName>& streams);

}  // namespace limno
