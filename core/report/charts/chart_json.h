#pragma once

#include <string>
#include <vector>

#include "report/charts/chart.h"

// `limno report` hands charts to `limno-gui` in this internal format, which omits screen-only fields.
namespace limno {

// `limno-gui --draw-charts DIR LANGUAGE` reads one line of charts as JSON, writes their files, and answers
// with kChartsDrawn.
constexpr const char* kDrawChartsFlag = "--draw-charts";
constexpr const char* kChartsDrawn = "drawn";

std::string chartsToJsonText(const std::vector<Chart>& charts);
std::vector<Chart> chartsFromJsonText(const std::string& text);

}  // namespace limno
