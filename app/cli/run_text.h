#pragma once

#include <string>

#include "report/verdict.h"

namespace limno {

// The run's title, its table and its verdict.
std::string resultsText(const Analysis& run);

}  // namespace limno
