#pragma once

#include <map>
#include <optional>
#include <string>

#include "capabilities/keyword_engine.h"
#include "search/ease/plain/plain_scorer.h"

namespace limno {

struct Check {
  std::string by = kUnchecked;
  std::string mismatch;  // empty if all is right
};

// KeywordValidator checks the engines' output at one scale against independent results, each worked out once
// for all set-ups. If a result takes longer than its budget, whatever it would have checked is "unchecked".
class KeywordValidator {
 public:
  KeywordValidator(Graph graph, int radius, double secondsAQuery, Job job);

  Check checkImport(const std::string& graphFingerprint) const;
  Check checkIndex(const IndexReport& report);
  // Works out the right answer now, so that no measurement comes right after that work. Returns nothing if it
  // took too long.
  const std::optional<Answer>& prepare(const TaskRequest& request);
  Check checkAnswer(const TaskRequest& request, const Answer& answer);
  // Each answer is paired with the index of its request.
  Check checkAnswers(const std::vector<TaskRequest>& requests,
                     const std::vector<std::pair<size_t, Answer>>& answers);

 private:
  const PlainScorer* scorer();

  Graph graph_;
  std::string fingerprint_;
  int radius_;
  double secondsAQuery_;
  Job job_;
  bool scorerTried_ = false;
  std::optional<PlainScorer> scorer_;
  // The task and keywords suffice as a key, because the rest of a request is the same throughout a plan.
  std::map<std::pair<Task, std::vector<std::string>>, std::optional<Answer>> expected_;
};

}  // namespace limno
