#pragma once

#include <map>
#include <optional>
#include <string>

#include "ease/plain_scorer.h"
#include "engines/keyword_engine.h"

namespace limno {

struct Check {
  std::string by = kUnchecked;
  std::string mismatch;  // empty if all is right
};

// Checks what engines give at one scale against independent results, each worked out once for all set-ups.
// A result that takes longer than its budget stays unknown, and what it would have checked is "unchecked".
class Referee {
 public:
  Referee(Graph graph, int radius, double secondsAQuery, Job job);

  Check checkImport(const std::string& graphFingerprint) const;
  Check checkIndex(const IndexReport& report);
  // Works out the right answer now, so that no measurement follows hard on that work.
  void prepare(const TaskRequest& request);
  Check checkAnswer(const TaskRequest& request, const TaskAnswer& answer);

 private:
  using Expected = std::optional<std::vector<RankedAnswer>>;

  const PlainScorer* scorer();
  const Expected& expected(const TaskRequest& request);

  Graph graph_;
  std::string fingerprint_;
  int radius_;
  double secondsAQuery_;
  Job job_;
  bool scorerTried_ = false;
  std::optional<PlainScorer> scorer_;
  std::map<std::vector<std::string>, Expected> expected_;  // by keywords; the rest of a request is the plan's
};

// Shows the first answer in which the two differ; empty if none does.
std::string describeMismatch(const std::vector<RankedAnswer>& expected,
                             const std::vector<RankedAnswer>& given);

}  // namespace limno
