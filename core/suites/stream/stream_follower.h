#pragma once

#include <optional>

#include "suites/stream/recovery/recovery_meter.h"
#include "suites/stream/row_dump.h"
#include "suites/stream/stream_pass.h"
#include "suites/stream/validate/mid_stream_check.h"

namespace limno {

// A StreamFollower makes sense of what happens while a stream runs: it hands commits, answers and failures to
// the meters and the check, and records the samples that the live charts show.
class StreamFollower {
 public:
  // The pass and `pending` must outlive the follower.
  StreamFollower(const StreamPass& pass, const EventSchedule& schedule, const PendingEvents& pending,
                 bool isExactlyOnce);

  void addEvents(const std::vector<SentEvent>& events, int64_t ingestTime, int64_t commitTime);
  // Call this after all the events of a commit.
  void finishCommit(int64_t time);
  void addAnswer(const DueQuery& query, const AnswerMessage& answer);
  void addCapture(const CaptureMessage& capture) { captures_.add(capture); }
  void addFailure(const Failure& failure);

  StreamMeter& meter() { return meter_; }
  const RecoveryMeter& recoveries() const { return recoveries_; }
  // Ends the stream, and returns the samples for all of it, which are not yet checked.
  std::vector<Sample> finish(const Latencies& senderLag, const StreamOutcome& outcome);
  std::map<std::string, MidStreamResult> judgeAnswers();

 private:
  void warnOfTimes(const Latencies& senderLag) const;

  const StreamPass& pass_;
  EventSchedule schedule_;
  const PendingEvents& pending_;
  bool isExactlyOnce_;
  StreamMeter meter_;
  RecoveryMeter recoveries_;
  CaptureLog captures_;
  MidStreamCheck answers_;
  std::optional<RowDump> dump_;
  std::optional<uint64_t> newestOfCommit_;
};

}  // namespace limno
