#pragma once

#include <string>

#include "report/analysis.h"
#include "report/charts/chart.h"

namespace limno {

// A row for each set-up, in the order of the ranking, and a column for each query of one task, shaded by how
// many times as long as that query's fastest right answer it took. Of very many queries it shows those with a
// problem, and then the slowest.
Chart heatMap(const Analysis& run, double scale, const std::string& task);

}  // namespace limno
