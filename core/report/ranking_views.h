#pragma once

#include <string>
#include <vector>

#include "report/charts/chart.h"
#include "report/ranking.h"
#include "report/table.h"

// These functions show a run's rankings as a table, a chart and sentences.
namespace limno {

// The table shows each set-up's place, building time, size, memory and way of holding its data.
Table rankingTable(const Analysis& run, double scale, const std::vector<Ranking>& rankings);
Chart rankingChart(const Analysis& run, double scale, const std::vector<Ranking>& rankings);
// Describes the first ranking that has at least two ranked set-ups.
std::vector<std::string> rankingSentences(const Analysis& run, double scale,
                                          const std::vector<Ranking>& rankings);
// Returns a sentence on how long a query takes the first set-up of a ranking over these tasks.
std::string leadSentence(const RunRecord& record, double scale, const std::vector<std::string>& tasks,
                         const Standing& first);
// Returns the text that explains the figures of the ranking table.
std::string rankingExplanation();

// Returns a text such as "in memory, in process", or an empty one for a set-up that never started.
std::string holdingOf(const RunRecord& record, const std::string& setup);

}  // namespace limno
