#pragma once

#include "report/charts/chart.h"
#include "report/compare/comparison.h"

namespace limno {

// Returns a sentence such as "last_order is 245× faster, for 9% more disk; nothing else changed clearly.", or
// an empty text if no figure could be judged.
std::string changeSentence(const Comparison& comparison);
// Returns such a sentence for each set-up that is a tuning of another: one of the same engine that is named
// after that engine, or whose name its own starts with.
std::vector<std::string> gainSentences(const Analysis& run);

// The chart has a row for each query or step, from the largest gain to the largest loss.
Chart changeChart(const Comparison& comparison);
// Returns that chart, and both runs against their scales if they have several.
std::vector<Chart> comparisonCharts(const Comparison& comparison, const Analysis& base,
                                    const Analysis& current);

}  // namespace limno
