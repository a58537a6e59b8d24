#pragma once

#include <optional>
#include <vector>

#include "harness/samples/sample.h"
#include "suites/stream/workload/schedule.h"

namespace limno {

struct Failure {
  std::string victim;  // kJobFailure or kBrokerFailure
  double plannedSecond = 0;
  int64_t time = 0;
};

// This is how far a stream has come with one commit.
struct CommitProgress {
  int64_t time = 0;
  uint64_t newestEvent = 0;    // of this commit
  uint64_t oldestAwaited = 0;  // of those that are still to be committed
};

// A RecoveryMeter times how a system comes back from each failure of one stream. docs/recovery.md has the
// rules.
class RecoveryMeter {
 public:
  RecoveryMeter(Sample blank, const EventSchedule& schedule, bool isExactlyOnce)
      : blank_(std::move(blank)), schedule_(schedule), isExactlyOnce_(isExactlyOnce) {}

  // These two return the samples that mark the moments in the live charts.
  Sample addFailure(const Failure& failure);
  std::vector<Sample> addCommit(const CommitProgress& commit, double usualDelay);

  bool hasFailed() const { return !outages_.empty(); }
  bool hasFailed(std::string_view victim) const;
  bool isRecovering() const;
  // Returns the figures of each failure, which are not yet checked.
  std::vector<Sample> totals() const;

 private:
  struct Outage {
    Failure failure;
    std::optional<int64_t> firstCommit;
    std::optional<int64_t> caughtUp;
  };

  Sample figure(const Failure& failure, const char* metric, double value) const;

  Sample blank_;
  EventSchedule schedule_;
  bool isExactlyOnce_;
  std::vector<Outage> outages_;
};

}  // namespace limno
