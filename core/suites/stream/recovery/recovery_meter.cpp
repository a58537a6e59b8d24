#include "suites/stream/recovery/recovery_meter.h"

#include <algorithm>

#include "harness/samples/rounds.h"
#include "suites/stream/metrics.h"

namespace limno {

Sample RecoveryMeter::figure(const Failure& failure, const char* metric, double value) const {
  Sample sample = withFigure(blank_, metric, value);
  sample.step = kRecoveryStep;
  sample.group = failure.victim;
  sample.xName = kElapsedAxis;
  sample.x = failure.plannedSecond;
  return sample;
}

Sample RecoveryMeter::addFailure(const Failure& failure) {
  outages_.push_back({failure});
  return figure(failure, kFailedAt, secondsOf(failure.time - schedule_.start));
}

std::vector<Sample> RecoveryMeter::addCommit(const CommitProgress& commit, double usualDelay) {
  // Once no more events come, even a system that is too slow gets through its backlog.
  const bool isBack = commit.time < schedule_.timeOf(schedule_.events()) &&
                      secondsOf(commit.time - schedule_.timeOf(commit.oldestAwaited)) <= usualDelay;
  std::vector<Sample> marks;
  for (auto& [failure, firstCommit, caughtUp] : outages_) {
    // A commit of older events may have been under way when the failure came.
    if (caughtUp || (!firstCommit && schedule_.timeOf(commit.newestEvent) <= failure.time)) continue;
    firstCommit = firstCommit.value_or(commit.time);
    if (!isBack) continue;
    caughtUp = commit.time;
    marks.push_back(figure(failure, kCaughtUpAt, secondsOf(commit.time - schedule_.start)));
  }
  return marks;
}

bool RecoveryMeter::hasFailed(std::string_view victim) const {
  return std::ranges::any_of(outages_, [&](const Outage& outage) { return outage.failure.victim == victim; });
}

bool RecoveryMeter::isRecovering() const {
  return hasFailed() && !outages_.back().caughtUp;
}

std::vector<Sample> RecoveryMeter::totals() const {
  std::vector<Sample> samples;
  for (const auto& [failure, firstCommit, caughtUp] : outages_) {
    if (firstCommit) samples.push_back(figure(failure, kFirstCommit, secondsOf(*firstCommit - failure.time)));
    if (caughtUp) samples.push_back(figure(failure, kCatchUp, secondsOf(*caughtUp - failure.time)));
    samples.push_back(figure(failure, kCaughtUp, caughtUp ? 1 : 0));
    samples.back().facts = {{kIsExactlyOnce, isExactlyOnce_}, {kNeverCaughtUp, !caughtUp}};
  }
  return samples;
}

}  // namespace limno
