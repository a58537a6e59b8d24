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
Chart rankingChart(const Analysis& run, double scale, std::vector<Ranking> rankings);
// Returns the first ranking that compares at least two set-ups, or null.
const Ranking* leadingRanking(const std::vector<Ranking>& rankings);
// Describes that ranking, from the three parts below.
std::vector<std::string> rankingSentences(const Analysis& run, double scale,
                                          const std::vector<Ranking>& rankings);
std::vector<std::string> ratioSentences(const RunRecord& record, double scale, const Ranking& ranking);
std::vector<std::string> winSentences(const Ranking& ranking);
// Says why the turns ended, unless their number was planned.
std::string turnsSentence(const RunRecord& record, double scale);
// Returns a sentence on how long a query takes the first set-up of a ranking over these tasks.
std::string leadSentence(const RunRecord& record, double scale, const std::vector<std::string>& tasks,
                         const Standing& first);
// Returns the text that explains the figures of the ranking table.
std::string rankingExplanation();

// Formats the largest usable median among the set-up's rows of this metric and, if given, this step.
std::string figureOf(const Analysis& run, const std::string& setup, double scale, std::string_view metric,
                     std::string_view step);

}  // namespace limno
