#pragma once

#include <deque>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "harness/plan/setup.h"
#include "harness/samples/asked_query.h"
#include "harness/samples/sample.h"
#include "suites/sql/validate/answer_comparison.h"
#include "tables/answers/expected_result.h"

namespace limno {

// A Validator judges all the answers to one query on the same data, against the expected result or else
// against each other. A later answer, or later evidence, can change the judgement of any answer.
class Validator {
 public:
  Validator(std::optional<ExpectedResult> expected, const Tolerance& tolerance)
      : expected_(std::move(expected)), tolerance_(tolerance) {}

  // Call this before the first answer, because the row count bounds what rounding can do.
  void setLargestTable(uint64_t rows) { tolerance_.rows = rows; }
  // Returns the answer's number, which equal answers share. `sql` is the text that this set-up was asked. If
  // it is empty, no evidence is awaited.
  size_t add(const Setup& setup, const std::string& sql, ResultSet rows);
  // Notes that a set-up has given the answer with that number.
  void addAgain(const Setup& setup, const std::string& sql, size_t number);
  // Call this at the end of each trial. It asks only for evidence that is needed now, or that may be
  // needed once the engine has stopped.
  void collectEvidence(const std::string& setup, EvidenceCollector& collector, bool othersWillFollow);

  const Judgement& judgementOf(size_t number) const { return answers_.at(number).judgement; }
  // Returns true if there are answers and none of them has a row.
  bool hasOnlyEmptyAnswers() const;
  // Returns why a differing answer could be neither confirmed nor refuted, or an empty text if there is none.
  std::string whyUndecided() const;
  // Adds the first rows in which the set-up's wrong or disputed answer differs. Returns false if it has none.
  bool addDifference(AskedQuery& asked) const;

 private:
  struct Answer : Answered {
    std::set<std::string> setups;
    bool awaitsEvidence = false;
    std::map<size_t, AnswerComparison> comparisons;  // with each reference, by its number
    std::optional<AnswerComparison> againstExpected;
    Judgement judgement;
  };
  struct Participant {
    std::string engine;
    std::string sql;
    std::vector<size_t> answers;
    Evidence evidence;
    size_t answersWithEvidence = 0;
  };
  // Support lists the set-ups and engines that gave an answer, or one that agrees with it.
  struct Support {
    std::set<std::string> setups;
    std::set<std::string> engines;
    bool needsTies = false;
  };

  bool isChallenged(const Participant& participant) const;
  void judgeAll();
  Judgement judgeByExpected(const Answer& answer) const;
  Judgement judgeByOthers(const Answer& answer) const;
  Support supportOf(const Answer& answer) const;
  // Returns whether more engines give this answer than any answer that differs from it.
  bool hasMajority(const Answer& answer) const;
  Judgement outvoted(const Answer& answer, size_t rival) const;
  Judgement judgementAgainst(Status status, const Answer& answer, size_t rival) const;

  std::optional<ExpectedResult> expected_;
  Tolerance tolerance_;
  std::deque<Answer> answers_;
  // Each answer is compared only with these, which are the first few of each set-up. That bounds the work for
  // a query that answers differently every time.
  std::set<size_t> references_;
  std::map<std::string, Participant> participants_;  // by set-up
};

}  // namespace limno
