#pragma once

#include "report/charts/scale_charts.h"
#include "report/section.h"
#include "report/verdict.h"

// These views are shared by the suites that ask their queries one at a time.
namespace limno {

// Returns sentences on which set-up is fastest at the largest scale, or none for a run with one set-up.
std::vector<std::string> rankingFindings(const Analysis& run);
// Says how many queries found nothing, if any did. That is a different job from finding something, and one
// engine may be thousands of times faster at it.
std::string emptyAnswersSentence(const Analysis& run);
// Returns the ranking, and then the results.
std::vector<Section> querySections(const Analysis& run);

// Returns building time, query time, size and peak memory, with the suite's own names for the first and
// third.
std::vector<ScaleSubject> subjectsWith(const char* timeId, const std::string& timeTitle, const char* sizeId,
                                       const std::string& sizeTitle);

}  // namespace limno
