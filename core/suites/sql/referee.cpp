#include "suites/sql/referee.h"

#include <algorithm>

#include "base/phrase.h"
#include "sql/result_match.h"
#include "text/strings.h"

namespace limno {
namespace {

constexpr const char* kExpectedResult = "expected result";
constexpr const char* kOtherEngines = "other engines";
constexpr const char* kOtherSetups = "other set-ups";

}  // namespace

size_t SqlReferee::admit(const Setup& setup, const std::string& sql, ResultSet answer) {
  Ordering ordering = orderingOf(sql, answer.columns);
  // Either text's order must hold, so that an override can't loosen the check by leaving out its ORDER BY.
  auto camp = std::ranges::find_if(camps_, [&](const Camp& known) {
    return difference(known, answer).empty() &&
           differenceOf(answer, known.answer, ordering, tolerance_).empty();
  });
  const bool differedInTies = camp != camps_.end() && camp->differsInTies;
  if (camp != camps_.end()) {
    camp->differsInTies =
        camp->differsInTies || differsInTies(answer, camp->answer, camp->ordering, tolerance_);
  } else {
    camp = camps_.insert(camp, {std::move(answer), std::move(ordering)});
    if (expected_) {
      const ResultSet expected = typedLike(*expected_, camp->answer);
      camp->fault = difference(*camp, expected);
      camp->differsInTies =
          camp->fault.empty() && differsInTies(camp->answer, expected, camp->ordering, tolerance_);
    }
  }
  camp->engines.insert(setup.engine);
  // Judging compares whole answers, and a mere repetition changes nothing.
  if (camp->setups.insert(setup.name).second || camp->differsInTies != differedInTies) {
    for (Camp& one : camps_) one.judgement = judge(one);
  }
  return static_cast<size_t>(camp - camps_.begin());
}

Judgement SqlReferee::judge(const Camp& camp) const {
  if (!camp.fault.empty())
    return {Status::Wrong, kExpectedResult, phrase("against the expected result, {}", camp.fault)};
  if (Judgement judgement = expected_ ? Judgement() : amongCamps(camp); judgement.status != Status::Ok)
    return judgement;
  const bool isArbitrary = camp.differsInTies && camp.ordering.keys.empty();
  if (isArbitrary || (!expected_ && camp.setups.size() == 1)) return {};
  const std::string checker = expected_                 ? kExpectedResult
                              : camp.engines.size() > 1 ? kOtherEngines
                                                        : kOtherSetups;
  return {Status::Ok, camp.differsInTies ? checker + ", but for ties" : checker};
}

// Set-ups of one engine share its faults, so only engines are counted.
Judgement SqlReferee::amongCamps(const Camp& camp) const {
  if (camps_.size() == 1) return {};
  const auto votes = [](const Camp* one) { return one->engines.size(); };
  std::vector<const Camp*> ranked;
  ranked.reserve(camps_.size());
  for (const Camp& one : camps_) ranked.push_back(&one);
  std::ranges::stable_sort(ranked, std::greater<>(), votes);
  const bool hasMajority = votes(ranked[0]) > votes(ranked[1]);
  if (hasMajority && ranked[0] == &camp) return {};
  const Camp& rival = *ranked[ranked[0] == &camp ? 1 : 0];
  std::string fault = difference(camp, rival.answer);
  if (fault.empty()) fault = differenceOf(camp.answer, rival.answer, rival.ordering, tolerance_);
  const bool isAcrossEngines = camp.engines.size() > 1 || camp.engines != rival.engines;
  return {hasMajority ? Status::Wrong : Status::Disputed, isAcrossEngines ? kOtherEngines : kOtherSetups,
          camp.setups == rival.setups
              ? phrase("against another of its own answers, {}", fault)
              : phrase("against {}, {}", joined({rival.setups.begin(), rival.setups.end()}, ", "), fault)};
}

std::string SqlReferee::difference(const Camp& camp, const ResultSet& other) const {
  return differenceOf(camp.answer, other, camp.ordering, tolerance_);
}

bool SqlReferee::hasLooseTies() const {
  return std::ranges::any_of(camps_, &Camp::differsInTies);
}

bool SqlReferee::hasOnlyEmptyAnswers() const {
  return !camps_.empty() &&
         std::ranges::all_of(camps_, [](const Camp& camp) { return camp.answer.rows.empty(); });
}

}  // namespace limno
