#pragma once

#include "report/charts/chart.h"
#include "suites/changes/views/write_figures.h"

namespace limno {

// A run tells of ageing if it has enough rounds to show it, or any maintenance.
bool showsAgeing(const WriteFigures& figures);

// These two have no rows unless it does.
Table ageingCostTable(const WriteFigures& figures);
Table ageingStateTable(const WriteFigures& figures);
// These two always return four charts.
std::vector<Chart> ageingTimeCharts(const WriteFigures& figures);
std::vector<Chart> ageingFileCharts(const WriteFigures& figures);
// Says which set-up costs least in all, and which policy does for each system that has several.
std::vector<std::string> ageingSentences(const WriteFigures& figures);

}  // namespace limno
