#pragma once

#include <string>
#include <vector>

#include "report/compare/comparison.h"
#include "report/table.h"

namespace limno {

Table comparisonTable(const Comparison& comparison);
Table differencesTable(const Comparison& comparison);
std::vector<std::string> verdictOf(const Comparison& comparison);

}  // namespace limno
