#pragma once

#include <string>
#include <vector>

#include "report/charts/chart.h"

// How `limno report` hands charts to `limno-gui`. Internal, and without what only the screen needs.
namespace limno {

// `limno-gui --draw-charts DIR LANGUAGE` reads one such line, writes the files, and answers with
// kChartsDrawn.
constexpr const char* kDrawChartsFlag = "--draw-charts";
constexpr const char* kChartsDrawn = "drawn";

std::string chartsToJsonText(const std::vector<Chart>& charts);
std::vector<Chart> chartsFromJsonText(const std::string& text);

}  // namespace limno
