#include "suites/keyword/validator.h"

#include <utility>

#include "base/error.h"
#include "search/tasks/linear_scan.h"
#include "search/tasks/mismatch.h"
#include "text/strings.h"

namespace limno {
namespace {

constexpr const char* kPlainScorer = "plain scorer";
// Finding the regions serves every query of a scale, so it may take as long as this many queries.
constexpr double kQueriesAnIndex = 5;

}  // namespace

KeywordValidator::KeywordValidator(Graph graph, int radius, double secondsAQuery, Job job)
    : graph_(std::move(graph)),
      fingerprint_(fingerprint(graph_)),
      radius_(radius),
      secondsAQuery_(secondsAQuery),
      job_(std::move(job)) {}

Check KeywordValidator::checkImport(const std::string& graphFingerprint) const {
  if (graphFingerprint == fingerprint_) return {"second import"};
  return {"second import",
          phrase("two imports gave different graphs ({} and {}); did the files change during the run?",
                 fingerprint_, graphFingerprint)};
}

Check KeywordValidator::checkIndex(const IndexReport& report) {
  if (report.regionsHash.empty() || scorer() == nullptr) return {};
  if (report.regionsHash == hashOfCenters(scorer()->centers())) return {kPlainScorer};
  return {kPlainScorer, phrase("the index does not have the {} regions that the plain scorer finds",
                               scorer()->centers().size())};
}

const std::optional<Answer>& KeywordValidator::prepare(const TaskRequest& request) {
  const auto [entry, isNew] = expected_.try_emplace({request.task, request.query.keywords});
  const bool isRank = request.task == Task::Rank;
  if (!isNew || (isRank && scorer() == nullptr)) return entry->second;
  try {
    const Job job = job_.withDeadline(secondsAQuery_);
    entry->second =
        isRank ? scorer()->rank(request.query, job).answers : scanFor(graph_, radius_, request, job);
  } catch (const DeadlinePassed&) {
    entry->second = std::nullopt;
  }
  return entry->second;
}

Check KeywordValidator::checkAnswer(const TaskRequest& request, const Answer& answer) {
  const std::optional<Answer>& right = prepare(request);
  if (!right) return {};
  return {request.task == Task::Rank ? kPlainScorer : "linear scan", describeMismatch(*right, answer)};
}

Check KeywordValidator::checkAnswers(const std::vector<TaskRequest>& requests,
                                     const std::vector<std::pair<size_t, Answer>>& answers) {
  std::optional<Check> weakest;
  for (const auto& [place, answer] : answers) {
    const Check check = checkAnswer(requests.at(place), answer);
    if (!check.mismatch.empty())
      return {check.by, fmt::format("'{}': {}", joined(requests[place].query.keywords, " "), check.mismatch)};
    if (!weakest || check.by == kUnchecked) weakest = check;
  }
  return weakest.value_or(Check());
}

const PlainScorer* KeywordValidator::scorer() {
  try {
    if (!std::exchange(scorerTried_, true))
      scorer_.emplace(graph_, radius_, job_.withDeadline(kQueriesAnIndex * secondsAQuery_));
  } catch (const DeadlinePassed&) {
    return nullptr;
  }
  return scorer_ ? &*scorer_ : nullptr;
}

}  // namespace limno
