#pragma once

#include <limits>
#include <map>
#include <vector>

#include "harness/samples/sample.h"
#include "suites/stream/capture/capture_log.h"
#include "suites/stream/keys.h"
#include "suites/stream/pressure.h"

namespace limno {

constexpr double kMostSenderLag = 0.5;  // seconds, at the 99th percentile

// A StreamOutcome says how one stream went.
struct StreamOutcome {
  bool eventsBehind = false;
  bool queriesBehind = false;
  bool senderBehind = false;  // by so much that it may be the cause
  Status status = Status::Ok;

  bool isSustained() const { return !eventsBehind && !queriesBehind; }
};

// A StreamMeter turns one stream's commits and answers into samples, in fixed memory.
class StreamMeter {
 public:
  // The meter's samples are copies of `blank`. The config must outlive the meter.
  StreamMeter(Sample blank, const EventSchedule& schedule, const StreamConfig& config);

  void addEvent(uint64_t number, int rows, int64_t ingestTime, int64_t commitTime,
                const std::optional<Captured>& captured = {});
  void addAnswer(const DueQuery& query, int64_t start, int64_t end, uint64_t rows);
  void addUpkeep(const UpkeepMessage& upkeep) { upkeeps_[upkeep.metric].add(upkeep.seconds); }
  void addSlotLag(uint64_t bytes);

  // What is due from a failure until its recovery counts in the delays, but not as steady, nor as
  // backpressure.
  void beginOutage() { steadyFrom_ = std::numeric_limits<int64_t>::max(); }
  void endOutage(int64_t moment) { steadyFrom_ = moment; }
  bool isSteady(int64_t due) const { return due >= steadyFrom_; }
  // Returns the delay that a system must be back at to have caught up.
  double usualDelay() const;

  // Returns the step's end in seconds from the start. Steps widen as time goes on, which bounds their number.
  double endOfStep() const { return stepEnd_; }
  // Call this just before each commit and at each step's end. A step keeps its largest backlog, because the
  // backlog at any one moment depends on where the batches fall.
  void addBacklog(uint64_t events);
  // Returns the samples for everything since the previous step, and starts the next step.
  std::vector<Sample> closeStep();

  StreamOutcome outcome(const Latencies& senderLag) const;
  // Returns the samples for the whole stream, which are not yet checked.
  std::vector<Sample> totals(const Latencies& senderLag, const StreamOutcome& outcome) const;
  // Returns whether some row's times are out of order by more than clocks usually differ.
  bool doubtsClocks() const { return doubtsClocks_; }

 private:
  struct Span {
    struct Answers {
      Latencies times;
      Latencies delays;
      uint64_t lastRows = 0;
    };

    Latencies source;
    Latencies capture;
    Latencies queue;
    Latencies processing;
    Latencies delay;
    uint64_t backlog = 0;
    std::optional<uint64_t> slotLag;
    std::map<std::string, Answers> answers;
  };

  Sample figure(const std::string& metric, double value) const;
  void addTimes(const Span& span, const std::vector<int>& percentiles, std::vector<Sample>& samples) const;

  Sample blank_;
  EventSchedule schedule_;
  const StreamConfig& config_;
  double stepStart_ = 0;
  double stepEnd_;
  Span step_;
  Span whole_;
  Latencies steadyDelay_;
  int64_t steadyFrom_ = 0;
  std::map<std::string, Latencies> upkeeps_;
  PressureGauge eventPressure_;
  PressureGauge queryPressure_;
  uint64_t events_ = 0;
  int64_t lastCommit_ = 0;
  bool doubtsClocks_ = false;
};

}  // namespace limno
