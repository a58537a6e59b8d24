#pragma once

#include <string>

#include "report/compare/comparison_tables.h"

namespace limno {

// Returns the figures, what differed between the runs, and the verdict, for a terminal of 100 columns.
std::string comparisonText(const Comparison& comparison);

}  // namespace limno
