#include "suites/sql/validate/answer_comparison.h"

#include <algorithm>
#include <set>

#include "base/phrase.h"
#include "base/units.h"
#include "tables/answers/lawful_differences.h"
#include "tables/answers/result_match.h"
#include "text/strings.h"

namespace limno {
namespace {

using Outcome = AnswerComparison::Outcome;
using Finding = TieProof::Finding;

std::vector<const Evidence*> evidenceOf(const Answered& answer, const Answered& other) {
  std::vector<const Evidence*> all = answer.evidence;
  all.insert(all.end(), other.evidence.begin(), other.evidence.end());
  return all;
}

// Each side's proof must admit both answers, as an engine's own proof shares its faults.
AnswerComparison byProofs(const Answered& answer, const Answered& other, const Tolerance& tolerance) {
  std::optional<Finding> worst;
  std::string whyNoProof = phrase("the run ended before they could be looked for");
  for (const Evidence* evidence : evidenceOf(answer, other)) {
    if (!evidence->whyNoProof.empty()) whyNoProof = evidence->whyNoProof;
    if (!evidence->proof) continue;
    for (const Answered* one : {&answer, &other}) {
      const auto author = std::ranges::count(one->evidence, evidence) > 0 ? TieProof::Author::ThisEngine
                                                                          : TieProof::Author::Another;
      // An expected result is typed anew, as a column may have only NULLs in the answer but not in the ties.
      const Finding finding =
          one->isExpected
              ? evidence->proof->examine(typedLike(one->rows, evidence->proof->rows()), author, tolerance)
              : evidence->proof->examine(one->rows, author, tolerance);
      worst = std::max(finding, worst.value_or(finding));
    }
  }
  if (worst == Finding::Lawful) return {Outcome::SameButForTies};
  if (worst == Finding::Unlawful) return {Outcome::Different};
  return {.outcome = Outcome::Undecided,
          .cause = worst ? phrase("more than {} rows are tied at its LIMIT: add ORDER BY keys until none are",
                                  formatCount(TieProof::kMostTiedRows))
                         : phrase("ties could explain the difference, but can't be proved: {}", whyNoProof)};
}

Evidence::InnerLimits innerLimitsOf(const Answered& answer, const Answered& other) {
  Evidence::InnerLimits found = Evidence::InnerLimits::CutNoTie;
  for (const Evidence* evidence : evidenceOf(answer, other)) found = std::max(found, evidence->innerLimits);
  return found;
}

bool hasNullKey(const Answered& answer) {
  const auto isNullSomewhere = [&](const SortKey& key) {
    return key.column && !key.placesNulls && std::ranges::any_of(answer.rows.rows, [&](const SqlRow& row) {
             return row[*key.column].isNull();
           });
  };
  return std::ranges::any_of(answer.ordering.keys, isNullSomewhere) ||
         std::ranges::any_of(answer.evidence,
                             [](const Evidence* one) { return one->proof && one->proof->hasNullKey(); });
}

std::set<std::string> waysOf(const Answered& answer, const DialectRule& rule) {
  std::set<std::string> ways;
  for (const Evidence* evidence : answer.evidence) {
    if (evidence->dialect.contains(rule.probe)) ways.insert(evidence->dialect.at(rule.probe));
  }
  return ways;
}

// Returns what the query itself leaves open on any engine, or an empty text if nothing is known.
std::string causeInQuery(const Answered& answer, const Answered& other, const Tolerance& tolerance) {
  if (std::string rounding = roundingBehind(answer.rows, other.rows, answer.sql, tolerance);
      !rounding.empty())
    return rounding;
  if (innerLimitsOf(answer, other) == Evidence::InnerLimits::Unknown)
    return phrase("rows may be tied at the LIMIT of a subquery: add ORDER BY keys there until none are");
  return indeterminacyOf(answer.sql);
}

}  // namespace

std::string strictDifference(const Answered& answer, const Answered& other, const Tolerance& tolerance) {
  const std::string difference = differenceOf(answer.rows, other.rows, answer.ordering, tolerance);
  return difference.empty() && answer.sql != other.sql
             ? differenceOf(answer.rows, other.rows, other.ordering, tolerance)
             : difference;
}

std::string dialectsBetween(const Answered& answer, const Answered& other) {
  const bool nullsMatter =
      answer.ordering.isCut(answer.rows.rows.size()) && (hasNullKey(answer) || hasNullKey(other));
  std::vector<std::string> causes;
  for (const DialectRule& rule : dialectRulesFor(answer.sql)) {
    const std::set<std::string> ways = waysOf(answer, rule);
    const std::set<std::string> otherWays = waysOf(other, rule);
    const bool splits = ways.size() == 1 && otherWays.size() == 1 && ways != otherWays;
    if (splits && (nullsMatter || !rule.needsNullKey) && std::ranges::count(causes, rule.cause) == 0)
      causes.push_back(rule.cause);
  }
  return joined(causes, "; ");
}

AnswerComparison compareAnswers(const Answered& answer, const Answered& other, const Tolerance& tolerance) {
  const std::string difference = strictDifference(answer, other, tolerance);
  if (difference.empty()) return {};
  if (answer.rows.columns.size() != other.rows.columns.size()) return {Outcome::Different, difference};
  const auto couldTie = [&](const Ordering& ordering) {
    return couldBeTies(answer.rows, other.rows, ordering, tolerance);
  };
  const auto allows = [&](const Ordering& ordering) {
    return couldTie(ordering) || differenceOf(answer.rows, other.rows, ordering, tolerance).empty();
  };
  const bool needsProof =
      answer.sql == other.sql ? couldTie(answer.ordering) : allows(answer.ordering) && allows(other.ordering);
  AnswerComparison comparison =
      needsProof ? byProofs(answer, other, tolerance) : AnswerComparison{Outcome::Different};
  comparison.difference = difference;
  if (comparison.outcome != Outcome::Different) return comparison;
  if (innerLimitsOf(answer, other) == Evidence::InnerLimits::CutATie) {
    return {
        Outcome::Undecided, difference,
        phrase("rows are tied at the LIMIT of a subquery, so each engine may take others: add ORDER BY keys "
               "there until none are tied")};
  }
  comparison.cause = dialectsBetween(answer, other);
  if (const std::string inQuery = causeInQuery(answer, other, tolerance); !inQuery.empty())
    comparison.cause += (comparison.cause.empty() ? "" : "; ") + inQuery;
  return comparison;
}

}  // namespace limno
