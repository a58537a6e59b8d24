#include "suites/sql/validate/validator.h"

#include <algorithm>
#include <utility>

#include "base/phrase.h"
#include "tables/answers/differing_rows.h"
#include "tables/answers/lawful_differences.h"
#include "tables/answers/result_match.h"
#include "text/strings.h"

namespace limno {
namespace {

using Outcome = AnswerComparison::Outcome;

constexpr const char* kExpectedResult = "expected result";
constexpr const char* kOtherEngines = "other engines";
constexpr const char* kOtherSetups = "other set-ups";
constexpr size_t kReferencesOfASetup = 3;

Judgement confirmed(const std::string& checker, bool needsTies) {
  return {Status::Ok, needsTies ? checker + ", but for ties" : checker};
}

std::string withCause(const std::string& difference, const std::string& cause) {
  return cause.empty() ? difference : phrase("{}. That may be lawful, as {}", difference, cause);
}

AskedQuery::Rows firstRowsShown(const RowList& rows) {
  constexpr size_t kMostRows = 20;
  constexpr size_t kWidestValue = 120;
  AskedQuery::Rows shown;
  for (const SqlRow* row : std::span(rows).first(std::min(rows.size(), kMostRows)))
    std::ranges::transform(*row, std::back_inserter(shown.emplace_back()),
                           [](const SqlValue& value) { return shortened(value.shown(), kWidestValue); });
  return shown;
}

}  // namespace

size_t Validator::add(const Setup& setup, const std::string& sql, ResultSet rows) {
  Ordering ordering = orderingOf(sql, rows.columns);
  Answered given{std::move(rows), sql, std::move(ordering)};
  const auto equal = std::ranges::find_if(
      answers_, [&](const Answer& known) { return strictDifference(given, known, tolerance_).empty(); });
  const auto number = static_cast<size_t>(equal - answers_.begin());
  if (equal == answers_.end()) answers_.push_back({std::move(given)});
  addAgain(setup, sql, number);
  return number;
}

void Validator::addAgain(const Setup& setup, const std::string& sql, size_t number) {
  // A set-up that repeats its own answer changes no judgement.
  if (!answers_[number].setups.insert(setup.name).second) return;

  Participant& participant =
      participants_.try_emplace(setup.name, Participant{setup.engine, sql}).first->second;
  participant.answers.push_back(number);
  if (participant.answers.size() <= kReferencesOfASetup) references_.insert(number);
  answers_[number].awaitsEvidence = !sql.empty();
  judgeAll();
}

bool Validator::isChallenged(const Participant& participant) const {
  if (!expected_) return answers_.size() > 1;
  return std::ranges::any_of(participant.answers,
                             [&](size_t number) { return !answers_[number].againstExpected->agrees(); });
}

void Validator::collectEvidence(const std::string& setup, EvidenceCollector& collector,
                                bool othersWillFollow) {
  if (!participants_.contains(setup)) return;
  auto& [engine, sql, numbers, evidence, answersWithEvidence] = participants_.at(setup);
  if (std::exchange(answersWithEvidence, numbers.size()) == numbers.size()) return;
  const bool isChallengedNow = isChallenged(participants_.at(setup));
  const auto lacksProof = [&](size_t number) {
    const Answer& answer = answers_[number];
    const bool leavesTiesOpen = answer.ordering.isCut(answer.rows.rows.size()) ||
                                (answer.rows.rows.size() > 1 && !answer.ordering.selectsEveryKey());
    return leavesTiesOpen && (expected_ || std::ranges::none_of(answer.evidence, [](const Evidence* known) {
                                return known->proof.has_value();
                              }));
  };
  const auto unproved = std::ranges::find_if(numbers, lacksProof);
  // A later set-up may differ, and by then this one can't be asked any more.
  const bool needsEvidence = isChallengedNow || (othersWillFollow && !expected_);
  if (unproved != numbers.end() && needsEvidence)
    collector.proveTies(sql, answers_[*unproved].rows, tolerance_, evidence);
  if (needsEvidence) collector.inspectInnerLimits(sql, tolerance_, evidence);
  if (isChallengedNow || othersWillFollow || answers_.size() > 1) collector.probeDialect(sql, evidence);

  for (const size_t number : numbers) {
    Answer& answer = answers_[number];
    answer.evidence.push_back(&evidence);
    answer.awaitsEvidence = false;
    answer.againstExpected.reset();
    answer.comparisons.clear();
    for (Answer& other : answers_) other.comparisons.erase(number);
  }
  judgeAll();
}

void Validator::judgeAll() {
  for (Answer& answer : answers_) {
    if (expected_ && !answer.againstExpected) {
      answer.againstExpected = compareAnswers(
          answer,
          {typedLike(expected_->readFor(answer.rows), answer.rows), answer.sql, answer.ordering, {}, true},
          tolerance_);
    }
    for (const size_t reference : expected_ ? std::set<size_t>() : references_) {
      if (&answers_[reference] != &answer && !answer.comparisons.contains(reference))
        answer.comparisons[reference] = compareAnswers(answer, answers_[reference], tolerance_);
    }
  }
  for (Answer& answer : answers_)
    answer.judgement = expected_ ? judgeByExpected(answer) : judgeByOthers(answer);
}

Judgement Validator::judgeByExpected(const Answer& answer) const {
  const auto& [outcome, difference, cause] = *answer.againstExpected;
  if (answer.againstExpected->agrees()) return confirmed(kExpectedResult, outcome == Outcome::SameButForTies);
  // The user has said what the answer must be, so one that can't be shown to be as good does not pass.
  if (outcome == Outcome::Undecided)
    return {Status::Disputed, kExpectedResult,
            phrase("against the expected result, {}", difference + "; " + cause)};
  const Status status = cause.empty() ? Status::Wrong : Status::Disputed;
  const std::string detail = phrase("against the expected result, {}", withCause(difference, cause));
  // The expected result settles which dialect is meant. Knowing of another only helps to mend the query.
  for (const Answer& other : answers_) {
    const std::string dialects = other.againstExpected->agrees() ? dialectsBetween(answer, other) : "";
    if (!dialects.empty()) return {status, kExpectedResult, phrase("{}. Perhaps {}", detail, dialects)};
  }
  return {status, kExpectedResult, detail};
}

Validator::Support Validator::supportOf(const Answer& answer) const {
  Support support{answer.setups};
  for (const auto& [reference, comparison] : answer.comparisons) {
    if (!comparison.agrees()) continue;
    support.setups.insert(answers_[reference].setups.begin(), answers_[reference].setups.end());
    support.needsTies = support.needsTies || comparison.outcome == Outcome::SameButForTies;
  }
  // Set-ups of one engine share its faults, so only engines have a vote.
  for (const std::string& setup : support.setups) support.engines.insert(participants_.at(setup).engine);
  return support;
}

bool Validator::hasMajority(const Answer& answer) const {
  const size_t votes = supportOf(answer).engines.size();
  return std::ranges::none_of(answer.comparisons, [&](const auto& entry) {
    return entry.second.outcome == Outcome::Different &&
           supportOf(answers_[entry.first]).engines.size() >= votes;
  });
}

Judgement Validator::judgeByOthers(const Answer& answer) const {
  const Support support = supportOf(answer);
  std::optional<size_t> explainedRival;
  std::optional<size_t> strongRival;
  std::string whyUndecided;
  for (const auto& [reference, comparison] : answer.comparisons) {
    if (comparison.outcome == Outcome::Undecided) whyUndecided = comparison.cause;
    if (comparison.outcome != Outcome::Different) continue;
    const Answer& rival = answers_[reference];
    if (!comparison.cause.empty()) {
      explainedRival = explainedRival.value_or(reference);
    } else if (hasMajority(rival) && !answer.awaitsEvidence && !rival.awaitsEvidence) {
      return outvoted(answer, reference);
    } else if (supportOf(rival).engines.size() >= support.engines.size()) {
      strongRival = strongRival.value_or(reference);
    }
  }
  // A majority says nothing about which of two lawful answers is meant, so both are disputed.
  if (explainedRival || strongRival)
    return judgementAgainst(Status::Disputed, answer, explainedRival ? *explainedRival : *strongRival);
  if (support.setups.size() == 1) return {Status::Ok, kUnchecked, whyUndecided};
  return confirmed(support.engines.size() > 1 ? kOtherEngines : kOtherSetups, support.needsTies);
}

// No list of dialects is complete. So a majority proves an answer wrong only where all engines define the
// query alike.
Judgement Validator::outvoted(const Answer& answer, size_t rival) const {
  const bool isOwnEngine =
      std::ranges::includes(supportOf(answers_[rival]).engines, supportOf(answer).engines);
  const std::string cause = isOwnEngine ? "" : unportableIn(answer.sql);
  Judgement judgement = judgementAgainst(cause.empty() ? Status::Wrong : Status::Disputed, answer, rival);
  judgement.detail = withCause(judgement.detail, cause);
  return judgement;
}

Judgement Validator::judgementAgainst(Status status, const Answer& answer, size_t rival) const {
  const Support own = supportOf(answer);
  const Support other = supportOf(answers_[rival]);
  const AnswerComparison& comparison = answer.comparisons.at(rival);
  const std::string fault = withCause(comparison.difference, comparison.cause);
  const bool isAcrossEngines = own.engines.size() > 1 || own.engines != other.engines;
  return {status, isAcrossEngines ? kOtherEngines : kOtherSetups,
          own.setups == other.setups
              ? phrase("against another of its own answers, {}", fault)
              : phrase("against {}, {}", joined({other.setups.begin(), other.setups.end()}, ", "), fault)};
}

bool Validator::addDifference(AskedQuery& asked) const {
  const auto answer = std::ranges::find_if(answers_, [&](const Answer& one) {
    return one.setups.contains(asked.setup) && isProblem(one.judgement.status);
  });
  if (answer == answers_.end()) return false;
  const auto addRows = [&](const ResultSet& other) {
    if (other.columns.size() != answer->rows.columns.size()) return false;
    const auto [extra, missing] = differingRows(answer->rows, other, tolerance_);
    asked.columns = answer->rows.columns;
    asked.extraRows = firstRowsShown(extra);
    asked.missingRows = firstRowsShown(missing);
    return !extra.empty() || !missing.empty();
  };
  if (expected_) return addRows(typedLike(expected_->readFor(answer->rows), answer->rows));
  const auto rival = std::ranges::find(answer->comparisons, Outcome::Different,
                                       [](const auto& entry) { return entry.second.outcome; });
  if (rival == answer->comparisons.end()) return false;
  const Answer& other = answers_[rival->first];
  asked.against = joined({other.setups.begin(), other.setups.end()}, ", ");
  return addRows(other.rows);
}

bool Validator::hasOnlyEmptyAnswers() const {
  return !answers_.empty() &&
         std::ranges::all_of(answers_, [](const Answer& answer) { return answer.rows.rows.empty(); });
}

std::string Validator::whyUndecided() const {
  for (const Answer& answer : answers_) {
    if (answer.judgement.status == Status::Ok && !answer.judgement.detail.empty())
      return answer.judgement.detail;
  }
  return {};
}

}  // namespace limno
