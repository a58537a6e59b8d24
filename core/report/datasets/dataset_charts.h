#pragma once

#include <vector>

#include "report/charts/chart.h"
#include "search/ease/index/graph_statistics.h"

namespace limno {

// Returns charts of degrees, keyword frequency (with the query pool marked), and component and region sizes.
std::vector<Chart> datasetCharts(const GraphStatistics& statistics);

}  // namespace limno
