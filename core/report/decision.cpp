#include "report/decision.h"

#include <algorithm>

#include "base/phrase.h"
#include "base/units.h"
#include "harness/samples/setup_facts.h"
#include "report/charts/query_charts.h"
#include "report/compare/change_views.h"
#include "report/ranking_sentences.h"
#include "report/ranking_views.h"
#include "report/suite_views.h"
#include "report/verdict.h"
#include "report/wording.h"
#include "text/strings.h"

namespace limno {
namespace {

using Sentences = std::vector<std::string>;

// A Contest is the ranking that decides a run, at its largest scale.
struct Contest {
  double scale = 0;
  Ranking ranking;
};

std::optional<Contest> contestOf(const Analysis& run) {
  const std::vector<double> scales = queryScales(run);
  if (!viewsOf(run.record).ranksQueries || scales.empty()) return {};
  const std::vector<Ranking> rankings = rankingsAt(run, scales.back());
  const Ranking* leading = leadingRanking(rankings);
  if (leading == nullptr && rankings.size() != 1) return {};
  return Contest{scales.back(), leading == nullptr ? rankings.front() : *leading};
}

std::string winnerSentence(const Ranking& ranking) {
  Sentences tied;
  const Standing* next = nullptr;
  for (const Standing& standing : ranking.standings) {
    if (standing.status != Status::Ok) continue;
    if (standing.place == 0) return phrase("No winner yet: a ranking takes three trials.");
    if (standing.place == 1) tied.push_back(standing.setup);
    if (standing.place > 1 && next == nullptr) next = &standing;
  }
  if (tied.size() > 1) return phrase("No clear winner: {} share first place.", listText(tied));
  return phrase("{} is fastest: the next, {}, takes {} as long.", tied.front(), next->setup,
                ratioText(next->toFirst.estimate().value));
}

std::string contestSentence(const Ranking& ranking) {
  const auto ranked = std::ranges::count(ranking.standings, Status::Ok, &Standing::status);
  if (ranked == 0) return phrase("No winner: no set-up has a sound result for every query.");
  if (ranked == 1)
    return phrase("Only {} has a sound result for every query.", ranking.standings.front().setup);
  const std::string sentence = winnerSentence(ranking);
  Sentences barred;
  for (const Standing& standing : ranking.standings) {
    if (standing.status != Status::Ok) barred.push_back(standing.setup);
  }
  return barred.empty() ? sentence : sentence + " " + phrase("Not ranked: {}.", listText(barred, 3));
}

// The sentence may be read alone, as the run's headline, so it says what it leaves out.
std::string scopedSentence(const Analysis& run, const Contest& contest) {
  const std::string sentence = contestSentence(contest.ranking);
  const bool hasAllTasks = contest.ranking.tasks.size() == tasksOf(run).size();
  const std::string tasks =
      hasAllTasks ? phrase("the queries") : listText(contest.ranking.tasks, contest.ranking.tasks.size());
  if (scalesOf(run).size() > 1)
    return sentence + " " + phrase("This holds for {}.", titleAt(tasks, run.record, contest.scale));
  return hasAllTasks ? sentence : sentence + " " + phrase("This holds for {}.", tasks);
}

Sentences answerOf(const Analysis& run, const std::optional<Contest>& contest) {
  const SuiteViews& views = viewsOf(run.record);
  Sentences answer = contest ? Sentences{scopedSentence(run, *contest)} : views.findings(run);
  // A single set-up's findings may start with its index, but the question was about its queries.
  if (const std::vector<double> scales = queryScales(run);
      !contest && views.ranksQueries && !views.namesQueries && !scales.empty()) {
    const Ranking alone = rankingOf(run, tasksOf(run), scales.back());
    if (alone.standings.size() == 1 && alone.standings.front().status == Status::Ok)
      answer.insert(answer.begin(),
                    leadSentence(run.record, scales.back(), alone.tasks, alone.standings.front()));
  }
  if (answer.empty()) answer.push_back(phrase("This run has no figure to decide by."));
  return answer;
}

Table figuresOf(const Analysis& run, const Contest& contest) {
  const char* building = viewsOf(run.record).buildingStep;
  Table table{{{phrase("Place"), true},
               {phrase("Set-up")},
               {phrase("Per query"), true},
               {phrase("Ratio"), true},
               {stepTitle(building, ""), true},
               {phrase("Size"), true},
               {phrase("Memory"), true}}};
  for (const Standing& standing : contest.ranking.standings) {
    const auto figure = [&](std::string_view metric, std::string_view step) {
      return figureOf(run, standing.setup, contest.scale, metric, step);
    };
    table.rows.push_back({standing.place > 0 ? std::to_string(standing.place) : "", standing.setup,
                          isRanked(standing) ? formatSeconds(standing.seconds) : statusTitle(standing.status),
                          isRanked(standing) ? ratioText(standing.toFirst.estimate().value) : "",
                          figure("time", building), figure("size", building), figure("memory", "")});
    if (isProblem(standing.status)) table.raiseAlarm(2);
  }
  return table;
}

Sentences surenessOf(const Analysis& run, const std::optional<Contest>& contest) {
  Sentences sentences{trustSentence(run)};
  if (!contest) return sentences;
  std::ranges::move(ratioSentences(run.record, contest->scale, contest->ranking),
                    std::back_inserter(sentences));
  if (contest->ranking.standings.front().toFirst.hasInterval() && sentences.size() > 2)
    sentences.push_back(phrase("Each range holds the true ratio 95 times in 100."));
  sentences.push_back(turnsSentence(run.record, contest->scale));
  return sentences;
}

Sentences caveatsOf(const Analysis& run) {
  const RunRecord& record = run.record;
  Sentences sentences = doubtsAbout(run);
  if (const size_t count = record.warnings.size(); count > 0) {
    const std::string first = shortened(record.warnings.front(), 200);
    sentences.push_back(count == 1 ? phrase("There is a warning: {}.", first)
                                   : phrase("The first of {} warnings: {}.", count, first));
  }
  std::set<std::string> accesses;
  for (const std::string& setup : setupsOf(run)) accesses.insert(factsOfSetup(record, setup).access);
  if (viewsOf(record).ranksQueries && accesses.contains("socket") && accesses.size() > 1)
    sentences.push_back(
        phrase("A server's times include the round trip to it, which weighs on quick queries."));
  if (record.environment.contains("cores") && record.environment.contains("memory"))
    sentences.push_back(
        phrase("Limno ran on a machine with {} cores and {} of memory. More data, or other "
               "hardware, may change the answer.",
               record.environment.at("cores"), record.environment.at("memory")));
  std::ranges::move(noticesOf(run), std::back_inserter(sentences));
  return sentences;
}

}  // namespace

Decision decisionOf(const Analysis& run) {
  const SuiteViews& views = viewsOf(run.record);
  const std::optional<Contest> contest = contestOf(run);
  const Sentences setups = setupsOf(run);
  Decision decision{setups.empty() ? "" : views.question(run.record, listText(setups)),
                    answerOf(run, contest), contest ? figuresOf(run, *contest) : Table()};
  std::ranges::move(gainSentences(run), std::back_inserter(decision.answer));
  Sentences wins = contest ? winSentences(contest->ranking) : Sentences();
  if (views.moreFindings != nullptr) std::ranges::move(views.moreFindings(run), std::back_inserter(wins));
  decision.parts = {{phrase("How sure it is"), surenessOf(run, contest)},
                    {phrase("Who wins what"), wins},
                    {phrase("Cost"), views.costs == nullptr ? Sentences() : views.costs(run)},
                    {phrase("Caveats"), caveatsOf(run)}};
  for (Decision::Part& part : decision.parts) std::erase(part.sentences, "");
  std::erase_if(decision.parts, [](const Decision::Part& part) { return part.sentences.empty(); });
  return decision;
}

std::string headlineOf(const Analysis& run) {
  return answerOf(run, contestOf(run)).front();
}

}  // namespace limno
