#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "measure/sample.h"
#include "measure/setup.h"
#include "sql/result_set.h"
#include "sql/statement.h"

namespace limno {

// Judges all the answers to one query on the same data: against the expected one, or else against each other.
// Answers that are the same form a camp, and a later answer can change the judgement of any camp.
class SqlReferee {
 public:
  SqlReferee(std::optional<ResultSet> expected, double tolerance)
      : expected_(std::move(expected)), tolerance_(tolerance) {}

  // Gives the number of the answer's camp. `sql` is the text that this set-up was asked.
  size_t admit(const Setup& setup, const std::string& sql, ResultSet answer);
  const Judgement& judgementOf(size_t number) const { return camps_.at(number).judgement; }
  // Whether there are answers, and none has a row.
  bool hasOnlyEmptyAnswers() const;
  // Whether some rows at a LIMIT differ, and passed by their keys alone.
  bool hasLooseTies() const;

 private:
  struct Camp {
    ResultSet answer;  // the first, which stands for all
    Ordering ordering;
    std::set<std::string> setups;
    std::set<std::string> engines;
    std::string fault;  // against the expected result
    bool differsInTies = false;
    Judgement judgement;
  };

  std::string difference(const Camp& camp, const ResultSet& other) const;
  Judgement judge(const Camp& camp) const;
  Judgement amongCamps(const Camp& camp) const;

  std::optional<ResultSet> expected_;
  double tolerance_;
  std::vector<Camp> camps_;
};

}  // namespace limno
