#pragma once

#include <nlohmann/json_fwd.hpp>

#include "report/analysis.h"
#include "report/compare/comparison.h"

namespace limno {

// Returns the run's record, its verdict, and its summary with the columns of summary.csv.
nlohmann::ordered_json analysisJson(const Analysis& run);

nlohmann::ordered_json comparisonJson(const Comparison& comparison);

}  // namespace limno
