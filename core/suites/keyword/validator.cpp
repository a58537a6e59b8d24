#include "suites/keyword/validator.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/error.h"
#include "search/tasks/linear_scan.h"
#include "search/tasks/mismatch.h"
#include "text/strings.h"

namespace limno {
namespace {

// Finding the regions serves every query of a scale, so it may take as long as this many queries.
constexpr double kQueriesAnIndex = 5;

// The work before and after a sample can't be cut short, so it has at least this many seconds.
constexpr double kLeastSecondsAroundASample = 60;

// Where scores tie and yet differ by more than rounding, their order can depend on a region that is in no
// answer and no sample.
bool partAtANearTie(const RankedAnswers& expected, const RankedAnswers& given) {
  const auto [own, theirs] =
      std::ranges::mismatch(expected, given, {}, &RankedAnswer::center, &RankedAnswer::center);
  if (own == expected.end() || theirs == given.end()) return false;
  const double difference = std::abs(own->score - theirs->score);
  return difference > kScoreRounding * own->score && difference <= 2 * kScoreTolerance * own->score;
}

}  // namespace

KeywordValidator::KeywordValidator(Graph graph, int radius, double secondsAQuery, uint64_t seed, Job job)
    : graph_(std::move(graph)),
      fingerprint_(fingerprint(graph_)),
      radius_(radius),
      secondsAQuery_(secondsAQuery),
      seed_(seed),
      job_(std::move(job)) {}

Check KeywordValidator::checkImport(const std::string& graphFingerprint) const {
  if (graphFingerprint == fingerprint_) return {"second import"};
  return {"second import",
          phrase("two imports gave different graphs ({} and {}); did the files change during the run?",
                 fingerprint_, graphFingerprint)};
}

Check KeywordValidator::checkIndex(const IndexReport& report) {
  if (report.regionsHash.empty() || scorer().regions().testedNodes == 0) return {};
  const std::vector<NodeId>& centers = scorer().regions().centers;
  if (report.regionsHash == hashOfCenters(centers)) return {nameOfPlainCheck(false)};
  return {nameOfPlainCheck(false),
          phrase("the index does not have the {} regions that the plain scorer finds", centers.size())};
}

Check KeywordValidator::checkAnswer(const TaskRequest& request, const Answer& answer) {
  Expected& expected = expectedFor(request);
  if (expected.answer && expected.isSampled)
    addToSample(request.query, std::get<RankedAnswers>(answer), expected);
  if (!expected.answer) return {};
  if (expected.isSampled &&
      partAtANearTie(std::get<RankedAnswers>(*expected.answer), std::get<RankedAnswers>(answer)))
    return {};
  return {request.task == Task::Rank ? nameOfPlainCheck(expected.isSampled) : "linear scan",
          describeMismatch(*expected.answer, answer)};
}

Check KeywordValidator::checkAnswers(const std::vector<TaskRequest>& requests,
                                     const std::vector<std::pair<size_t, Answer>>& answers) {
  std::optional<Check> weakest;
  for (const auto& [place, answer] : answers) {
    const Check check = checkAnswer(requests.at(place), answer);
    if (!check.mismatch.empty())
      return {check.by, fmt::format("'{}': {}", joined(requests[place].query.keywords, " "), check.mismatch)};
    if (!weakest || isWeakerCheck(check.by, weakest->by)) weakest = check;
  }
  return weakest.value_or(Check());
}

KeywordValidator::Expected& KeywordValidator::expectedFor(const TaskRequest& request) {
  const auto [entry, isNew] = expected_.try_emplace({request.task, request.query.keywords});
  Expected& expected = entry->second;
  if (!isNew) return expected;
  try {
    if (request.task != Task::Rank) {
      expected.answer = scanFor(graph_, radius_, request, job_.withDeadline(secondsAQuery_));
      return expected;
    }
    const PlainScorer& plain = scorer();
    PlainScorer::Result result =
        plain.rank(request.query, {secondsAQuery_, seed_},
                   job_.withDeadline(2 * secondsAQuery_ + kLeastSecondsAroundASample));
    // An empty sample could not show that something better was missed.
    if (result.isSampled && result.regionsScored == 0) return expected;
    expected = {std::move(result.answers), result.isSampled};
  } catch (const DeadlinePassed&) {
    expected.answer.reset();
  }
  return expected;
}

// The best answers of the sample and the engine's regions together are the engine's own, if it is right.
void KeywordValidator::addToSample(const RankQuery& query, const RankedAnswers& given, Expected& expected) {
  std::vector<NodeId> centers;
  for (const RankedAnswer& answer : given) {
    if (expected.tried.insert(answer.center).second) centers.push_back(answer.center);
  }
  if (centers.empty()) return;
  for (const RankedAnswer& answer : std::get<RankedAnswers>(*expected.answer))
    centers.push_back(answer.center);
  try {
    expected.answer =
        scorer().rankAmong(centers, query, job_.withDeadline(secondsAQuery_ + kLeastSecondsAroundASample));
  } catch (const DeadlinePassed&) {
    expected.answer.reset();
  }
}

const PlainScorer& KeywordValidator::scorer() {
  if (!scorer_) scorer_.emplace(graph_, radius_, Sampling{kQueriesAnIndex * secondsAQuery_, seed_}, job_);
  return *scorer_;
}

// Every score rests on the number of regions and their mean length, so it is sampled if they are.
std::string KeywordValidator::nameOfPlainCheck(bool isSampled) {
  if (!isSampled && !scorer().regions().isSampled) return "plain scorer";
  hasSampled_ = true;
  return fmt::format("plain scorer {}", kOnASample);
}

}  // namespace limno
