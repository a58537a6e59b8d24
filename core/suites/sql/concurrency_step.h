#pragma once

#include <deque>
#include <set>

#include "suites/sql/host.h"
#include "suites/sql/stage.h"
#include "suites/sql/validate/answer_log.h"

namespace limno {

// ConcurrencyStep measures set-ups with each of the plan's numbers of clients and arrival rates. Their
// answers are judged along with those that were asked one at a time.
class ConcurrencyStep {
 public:
  // There is a log for each of the stage's queries.
  ConcurrencyStep(const SqlStage& stage, std::deque<AnswerLog>& logs) : stage_(stage), logs_(logs) {}

  // The set-up must have answered every query.
  void measure(SqlHost& host);
  // Brings the samples' judgements up to date with the logs.
  void revise();

 private:
  struct RecordedRound {
    std::set<std::pair<size_t, size_t>> answers;  // each with its query, and its number in that query's log
    bool hasUnkeptAnswer = false;
    Judgement judgement;
    std::vector<size_t> places;  // of its samples
  };

  void measureLevel(SqlHost& host, ClientRound request);
  ClientResults ask(SqlHost& host, ClientRound request, Round round) const;
  void record(Sample sample, const Setup& setup, const ClientRound& request, ClientResults results);
  Judgement judgementOf(const RecordedRound& round) const;

  const SqlStage& stage_;
  std::deque<AnswerLog>& logs_;
  std::vector<RecordedRound> rounds_;
  std::set<std::tuple<std::string, std::string, double>> failed_;  // by set-up, step and x
};

}  // namespace limno
