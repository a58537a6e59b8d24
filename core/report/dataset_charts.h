#pragma once

#include <vector>

#include "ease/graph_statistics.h"
#include "report/chart.h"

namespace limno {

// Degrees, keyword rank against frequency with the query pool marked, component sizes and region sizes.
std::vector<Chart> datasetCharts(const GraphStatistics& statistics);

}  // namespace limno
