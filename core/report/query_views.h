#pragma once

#include "report/charts/scale_charts.h"
#include "report/section.h"
#include "report/verdict.h"

// The views that suites share whose queries are asked one at a time.
namespace limno {

Tally tallyOf(const Analysis& run);

// Returns who is fastest at the largest scale; nothing for a run with one set-up.
std::vector<std::string> contestSentences(const Analysis& run);
// Puts before the findings how many queries found nothing. The fact is the one that counts an answer's
// entries.
std::vector<std::string> afterEmptyAnswers(const Analysis& run, const std::string& fact,
                                           std::vector<std::string> findings);

// Returns the ranking, and then the results.
std::vector<Section> querySections(const Analysis& run);

// Returns building time, query time, size and peak memory, with the suite's own names for the first and
// third.
std::vector<ScaleSubject> subjectsWith(const char* timeId, const std::string& timeTitle, const char* sizeId,
                                       const std::string& sizeTitle);

}  // namespace limno
