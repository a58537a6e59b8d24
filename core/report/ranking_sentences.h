#pragma once

#include "report/ranking.h"

namespace limno {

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

}  // namespace limno
