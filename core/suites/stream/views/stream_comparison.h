#pragma once

#include "report/compare/comparison.h"

namespace limno {

// Two searches try different rates, so only what they found is compared.
bool isComparedInStream(const SummaryKey& key, const RunRecord& record);

// A found rate, and whether a system keeps up, have no repetitions to judge by, and so rules of their own.
void judgeStreamFigures(const Analysis& base, const Analysis& current, Comparison& comparison);

}  // namespace limno
