#pragma once

#include <vector>

#include "report/charts/chart.h"
#include "search/ease/graph_statistics.h"

namespace limno {

// Degrees, keyword rank against frequency with the query pool marked, component sizes and region sizes.
std::vector<Chart> datasetCharts(const GraphStatistics& statistics);

}  // namespace limno
