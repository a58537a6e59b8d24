#pragma once

#include "report/analysis.h"

namespace limno {

// Returns lines that explain one query's time by comparing it with the others of its group.
std::vector<std::string> explainSample(const Analysis& run, size_t place);

}  // namespace limno
