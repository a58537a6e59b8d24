#pragma once

#include <map>
#include <vector>

#include "harness/samples/sample.h"
#include "suites/stream/messages.h"

namespace limno {

// This is what the check has found for one query's answers in mid-stream.
struct MidStreamResult {
  uint64_t right = 0;
  uint64_t undecided = 0;  // that fit no reported state, while there were too many others to try
  bool hasTexts = true;    // in every digest
  std::string fault;       // of the first wrong answer
};

// A MidStreamCheck notes commits and answers while a stream runs, and judges the answers afterwards. Each
// must be right for some state between what was committed when it began and what had been sent when it ended.
class MidStreamCheck {
 public:
  explicit MidStreamCheck(size_t partitions) : frontiers_{std::vector<uint64_t>(partitions)} {}

  // The frontier has each partition's first event that is not committed.
  void addCommit(int64_t time, std::vector<uint64_t> frontier);
  void addAnswer(const DueQuery& query, const AnswerMessage& answer, uint64_t sentEvents);
  // After this, no answer is called wrong. It is for a system whose states can't be known from its reports.
  void giveBenefitOfDoubt() { knowsAllStates_ = false; }

  // Returns the results by query.
  std::map<std::string, MidStreamResult> judge(const StreamConfig& config, uint64_t seed,
                                               const EventSchedule& schedule, const Job& job) const;

 private:
  struct Answer {
    DueQuery query;
    ResultDigest digest;
    size_t firstFrontier;
    uint64_t sentEvents;
  };

  std::span<const std::vector<uint64_t>> frontiersOf(const Answer& answer) const;

  std::vector<int64_t> commitTimes_{0};  // ascending: each is the latest so far
  std::vector<std::vector<uint64_t>> frontiers_;
  std::vector<Answer> answers_;  // in the order of their sentEvents
  bool knowsAllStates_ = true;
};

}  // namespace limno
