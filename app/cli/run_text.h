#pragma once

#include <string>

#include "report/verdict.h"

namespace limno {

// Returns the run's title, its ranking or else all its tables, and its verdict.
std::string resultsText(const Analysis& run, bool hasAllTables);

// Returns the commands that show more of a run in the history.
std::string nextStepsText(const Analysis& run);

}  // namespace limno
