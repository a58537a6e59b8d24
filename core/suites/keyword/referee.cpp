#include "suites/keyword/referee.h"

#include <cmath>
#include <utility>

#include "base/error.h"
#include "text/strings.h"

namespace limno {
namespace {

constexpr const char* kPlainScorer = "plain scorer";
// Finding the regions serves every query of a scale, so it may take as long as this many.
constexpr double kQueriesAnIndex = 5;

bool sameAnswer(const RankedAnswer& first, const RankedAnswer& second) {
  return first.center == second.center && first.nodes == second.nodes &&
         std::abs(first.score - second.score) <= kScoreTolerance * std::abs(first.score);
}

std::string describeAnswer(const std::vector<RankedAnswer>& answers, size_t index) {
  if (index >= answers.size()) return phrase("no answer");
  const RankedAnswer& answer = answers[index];
  std::string nodes;
  for (const NodeId node : answer.nodes) nodes += fmt::format(" {}", node);
  return phrase("center {} with score {} and {} nodes ({})", answer.center, answer.score, answer.nodes.size(),
                shortened(trimmed(nodes), 200));
}

}  // namespace

Referee::Referee(Graph graph, int radius, double secondsAQuery, Job job)
    : graph_(std::move(graph)),
      fingerprint_(fingerprint(graph_)),
      radius_(radius),
      secondsAQuery_(secondsAQuery),
      job_(std::move(job)) {}

Check Referee::checkImport(const std::string& graphFingerprint) const {
  if (graphFingerprint == fingerprint_) return {"second import"};
  return {"second import",
          phrase("two imports gave different graphs ({} and {}); did the files change during the run?",
                 fingerprint_, graphFingerprint)};
}

Check Referee::checkIndex(const IndexReport& report) {
  if (report.regionsHash.empty() || scorer() == nullptr) return {};
  if (report.regionsHash == hashOfCenters(scorer()->centers())) return {kPlainScorer};
  return {kPlainScorer, phrase("the index does not have the {} regions that the plain scorer finds",
                               scorer()->centers().size())};
}

void Referee::prepare(const TaskRequest& request) {
  expected(request);
}

Check Referee::checkAnswer(const TaskRequest& request, const TaskAnswer& answer) {
  const Expected& right = expected(request);
  return right ? Check{kPlainScorer, describeMismatch(*right, answer.rows)} : Check{};
}

const PlainScorer* Referee::scorer() {
  try {
    if (!std::exchange(scorerTried_, true))
      scorer_.emplace(graph_, radius_, job_.withDeadline(kQueriesAnIndex * secondsAQuery_));
  } catch (const DeadlinePassed&) {
    return nullptr;
  }
  return scorer_ ? &*scorer_ : nullptr;
}

const Referee::Expected& Referee::expected(const TaskRequest& request) {
  const auto [entry, isNew] = expected_.try_emplace(request.query.keywords);
  if (!isNew || scorer() == nullptr) return entry->second;
  try {
    entry->second = scorer()->rank(request.query, job_.withDeadline(secondsAQuery_)).answers;
  } catch (const DeadlinePassed&) {
    entry->second = std::nullopt;
  }
  return entry->second;
}

std::string describeMismatch(const std::vector<RankedAnswer>& expected,
                             const std::vector<RankedAnswer>& given) {
  for (size_t i = 0; i < std::max(expected.size(), given.size()); ++i) {
    if (i < expected.size() && i < given.size() && sameAnswer(expected[i], given[i])) continue;
    return phrase("answer {}: expected {}, but got {}", i + 1, describeAnswer(expected, i),
                  describeAnswer(given, i));
  }
  return {};
}

}  // namespace limno
