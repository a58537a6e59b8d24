#include "report/ranking_sentences.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/phrase.h"
#include "base/units.h"
#include "harness/samples/turn_facts.h"
#include "report/suite_views.h"
#include "report/wording.h"
#include "text/strings.h"

namespace limno {
namespace {

bool comparesSeveral(const Ranking& ranking) {
  return std::ranges::count_if(ranking.standings,
                               [](const Standing& one) { return one.toFirst.trials > 0; }) > 1;
}

std::string comparedSentence(const Ranking& ranking, const Standing& other) {
  const std::string& who = other.setup;
  const Estimate ratio = other.toFirst.estimate();
  const std::string interval = ratioInterval(ratio).empty() ? "" : " (" + ratioInterval(ratio) + ")";
  const std::string ratioAndNoise = ratioText(ratio.value) + interval;
  if (!isRanked(other))
    return phrase("{} is not ranked ({}). On {} of the {} queries, it takes {} as long as {}.", who,
                  statusTitle(other.status), other.queries, ranking.queries, ratioAndNoise,
                  ranking.standings.front().setup);
  if (!other.toFirst.hasInterval())
    return phrase("{} took {} as long, but a ranking takes three trials.", who, ratioText(ratio.value));
  if (other.toFirst.verdict() == RatioVerdict::Equal)
    return phrase("{} is equal to it within {}%.", who,
                  std::max(1.0, std::ceil(100 * (std::max(ratio.high, 1 / ratio.low) - 1))));
  if (other.toFirst.verdict() == RatioVerdict::TooNoisy)
    return phrase("{} is too noisy to tell from it, at {}. About {} turns would settle that.", who,
                  ratioAndNoise, other.toFirst.trialsToSettle());
  return phrase("{} takes {} as long{}.", who, ratioText(ratio.value), interval);
}

}  // namespace

const Ranking* leadingRanking(const std::vector<Ranking>& rankings) {
  const auto found = std::ranges::find_if(rankings, comparesSeveral);
  return found == rankings.end() ? nullptr : &*found;
}

std::vector<std::string> ratioSentences(const RunRecord& record, double scale, const Ranking& ranking) {
  constexpr size_t kMostTold = 4;
  std::vector<std::string> sentences;
  if (isRanked(ranking.standings.front()))
    sentences.push_back(leadSentence(record, scale, ranking.tasks, ranking.standings.front()));
  for (const Standing& other : std::span(ranking.standings).subspan(1)) {
    if (other.toFirst.trials > 0 && sentences.size() <= kMostTold)
      sentences.push_back(comparedSentence(ranking, other));
  }
  return sentences;
}

std::vector<std::string> winSentences(const Ranking& ranking) {
  std::vector<std::string> sentences;
  for (const Standing& standing : ranking.standings) {
    if (!standing.wins.empty())
      sentences.push_back(phrase("{} is clearly fastest on {}.", standing.setup, listText(standing.wins)));
  }
  return sentences;
}

std::string turnsSentence(const RunRecord& record, double scale) {
  const TurnFacts turns = turnFactsAt(record, scale);
  if (turns.end == TurnFacts::End::Settled)
    return phrase("The ranking was settled after {} turns.", turns.turns);
  if (turns.end != TurnFacts::End::BudgetSpent) return {};
  return phrase(
      "The run ended after {} turns, before the ranking was settled. The key 'budget' allows more time.",
      turns.turns);
}

std::vector<std::string> rankingSentences(const Analysis& run, double scale,
                                          const std::vector<Ranking>& rankings) {
  const Ranking* ranking = leadingRanking(rankings);
  if (ranking == nullptr) return {};
  std::vector<std::string> sentences = ratioSentences(run.record, scale, *ranking);
  // Who wins which queries is news only if the first does not win all that are decided.
  const auto hasWins = [](const Standing& standing) { return !standing.wins.empty(); };
  if (std::any_of(ranking->standings.begin() + 1, ranking->standings.end(), hasWins))
    std::ranges::move(winSentences(*ranking), std::back_inserter(sentences));
  if (std::string turns = turnsSentence(run.record, scale); !turns.empty())
    sentences.push_back(std::move(turns));
  return sentences;
}

std::string leadSentence(const RunRecord& record, double scale, const std::vector<std::string>& tasks,
                         const Standing& first) {
  const std::string time = formatSeconds(first.seconds);
  if (viewsOf(record).namesQueries)
    return phrase("{}, {} takes {} per query.", titleAt(phrase("As a geometric mean"), record, scale),
                  first.setup, time);
  return phrase("For {} at {} {}, {} takes {} per query.", joined(tasks, ", "), formatNumber(scale),
                recordsTitle(record.scaleName), first.setup, time);
}

}  // namespace limno
