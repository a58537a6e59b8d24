#pragma once

#include "report/compare/comparison.h"

namespace limno {

// Two searches try different rates, so only what they found is compared.
bool isComparedInStream(const SummaryKey& key, const RunRecord& record);

// Found rates and keeping up have no repetitions to be judged by, so they have rules of their own.
void judgeStreamFigures(const Analysis& base, const Analysis& current, Comparison& comparison);

}  // namespace limno
