#pragma once

#include <deque>
#include <map>

#include "harness/samples/rounds.h"
#include "suites/sql/concurrency_step.h"
#include "suites/sql/cost_step.h"
#include "suites/sql/host.h"
#include "suites/sql/stage.h"
#include "suites/sql/validate/answer_log.h"

namespace limno {

Validator validatorFor(const SqlQuery& query, const Plan& plan, const std::vector<StagedTable>& tables);

// QueryStep has each set-up answer the queries, and checks their answers against each other.
class QueryStep {
 public:
  explicit QueryStep(const SqlStage& stage);

  // Call this before the first set-up is measured, if the number of rows is known.
  void setLargestTable(uint64_t rows);
  // Peak memory includes the load, so it is recorded only in a process that has loaded the tables.
  void measure(SqlHost& host, bool hasLoaded);
  // Records the figures over all queries. They depend on every check, so call this after the last set-up.
  void sumUp();

 private:
  // Returns why the query got no answer, or else Status::Ok.
  Status ask(SqlHost& host, size_t query, Round round);
  void sumUp(const Setup& setup, Round round);
  void measureConcurrency(SqlHost& host);
  void collectEvidence(SqlHost& host);
  void recordDifferences();
  void takeProfiles(SqlHost& host);

  const SqlStage& stage_;
  std::deque<AnswerLog> logs_;  // by query
  ConcurrencyStep concurrency_{stage_, logs_};
  ScannedBytes scanned_;
  std::vector<std::pair<Setup, Trial>> trials_;
  std::map<std::pair<std::string, size_t>, Status> unanswered_;  // by set-up and query
  std::optional<uint64_t> coldPeak_;  // the most memory of any of this trial's engines
};

}  // namespace limno
