#pragma once

#include <string>

#include "search/tasks/task.h"

namespace limno {

// Describes both answers from the first entry in which they differ, or returns an empty text if they agree.
// Scores may differ by kScoreTolerance. Both answers must be for the same task.
std::string describeMismatch(const Answer& expected, const Answer& given);

}  // namespace limno
