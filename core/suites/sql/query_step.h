#pragma once

#include <deque>

#include "harness/samples/rounds.h"
#include "suites/sql/hosted_sql.h"
#include "suites/sql/stage.h"
#include "suites/sql/validate/answer_log.h"

namespace limno {

// Has set-ups answer the queries, and their answers check each other.
class QueryStep {
 public:
  explicit QueryStep(const SqlStage& stage);

  // Call it before the first set-up, if the number is known.
  void setLargestTable(uint64_t rows);
  void measure(const Setup& setup, HostedSql& hosted);
  // After the last set-up: the figures over all queries, which stand or fall with every check.
  void sumUp();

 private:
  // False if it got no answer.
  bool ask(const Setup& setup, HostedSql& hosted, size_t query, Round round);
  void sumUp(const Setup& setup, Round round);
  void collectEvidence(const Setup& setup, HostedSql& hosted);

  const SqlStage& stage_;
  std::deque<AnswerLog> logs_;  // by query
  std::vector<Setup> asked_;
};

}  // namespace limno
