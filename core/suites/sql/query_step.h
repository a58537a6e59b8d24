#pragma once

#include <deque>

#include "suites/rounds.h"
#include "suites/sql/docket.h"
#include "suites/sql/hosted_sql.h"
#include "suites/sql/stage.h"

namespace limno {

// Has set-ups answer the queries, and their answers check each other.
class QueryStep {
 public:
  explicit QueryStep(const SqlStage& stage);

  void measure(const Setup& setup, HostedSql& hosted);
  // After the last set-up: the figures over all queries, which stand or fall with every check.
  void sumUp();

 private:
  // False if it got no answer.
  bool ask(const Setup& setup, HostedSql& hosted, size_t query, Round round);
  void sumUp(const Setup& setup, Round round);
  std::string namesWhere(bool (SqlReferee::*holds)() const) const;

  const SqlStage& stage_;
  std::deque<Docket> dockets_;  // by query
  std::vector<Setup> asked_;
};

}  // namespace limno
