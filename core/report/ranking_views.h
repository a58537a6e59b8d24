#pragma once

#include <string>
#include <vector>

#include "report/charts/chart.h"
#include "report/ranking.h"
#include "report/table.h"

// A run's rankings as a table, a chart and sentences.
namespace limno {

// With each set-up's building time, size, memory and way of holding its data beside its place.
Table rankingTable(const Analysis& run, double scale, const std::vector<Ranking>& rankings);
Chart rankingChart(const Analysis& run, double scale, const std::vector<Ranking>& rankings);
// Of the first ranking that has a contest.
std::vector<std::string> rankingSentences(const Analysis& run, double scale,
                                          const std::vector<Ranking>& rankings);
// What the first in a ranking over these tasks takes.
std::string leadSentence(const RunRecord& record, double scale, const std::vector<std::string>& tasks,
                         const Standing& first);
// What the figures mean, to go with the table.
std::string rankingExplanation();

// "in memory, in process"; empty for a set-up that never started.
std::string holdingOf(const RunRecord& record, const std::string& setup);

}  // namespace limno
