#pragma once

#include <string>

#include "search/tasks/task.h"

namespace limno {

// Shows both answers from the first entry in which they differ; empty if they are the same. Scores may differ
// by kScoreTolerance. Both are of one task.
std::string describeMismatch(const Answer& expected, const Answer& given);

}  // namespace limno
