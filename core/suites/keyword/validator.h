#pragma once

#include <map>
#include <set>

#include "capabilities/keyword_engine.h"
#include "search/ease/plain/plain_scorer.h"

namespace limno {

struct Check {
  std::string by = kUnchecked;
  std::string mismatch;  // empty if all is right
};

// KeywordValidator checks the engines' output at one scale against independent results, each worked out once
// for all set-ups. If the plain scorer runs out of time, it still tests and scores each region of an answer,
// and looks for better ones in a sample. Whatever can't be checked even so is "unchecked".
class KeywordValidator {
 public:
  KeywordValidator(Graph graph, int radius, double secondsAQuery, uint64_t seed, Job job);

  Check checkImport(const std::string& graphFingerprint) const;
  Check checkIndex(const IndexReport& report);

  // Works out the right answer now, so that no measurement comes right after that work. Returns nothing if it
  // took too long.
  const std::optional<Answer>& prepare(const TaskRequest& request) { return expectedFor(request).answer; }

  Check checkAnswer(const TaskRequest& request, const Answer& answer);

  // Each answer is paired with the index of its request.
  Check checkAnswers(const std::vector<TaskRequest>& requests,
                     const std::vector<std::pair<size_t, Answer>>& answers);

  // Returns whether any check so far had to rest on a sample.
  bool hasSampled() const { return hasSampled_; }

 private:
  struct Expected {
    std::optional<Answer> answer;
    bool isSampled = false;
    std::set<NodeId> tried;  // the centers of engines' answers that a sampled answer has taken into account
  };

  Expected& expectedFor(const TaskRequest& request);
  void addToSample(const RankQuery& query, const RankedAnswers& given, Expected& expected);
  const PlainScorer& scorer();
  std::string nameOfPlainCheck(bool isSampled);

  Graph graph_;
  std::string fingerprint_;
  int radius_;
  double secondsAQuery_;
  uint64_t seed_;
  Job job_;
  bool hasSampled_ = false;
  std::optional<PlainScorer> scorer_;
  // The task and keywords suffice as a key, because the rest of a request is the same throughout a plan.
  std::map<std::pair<Task, std::vector<std::string>>, Expected> expected_;
};

}  // namespace limno
