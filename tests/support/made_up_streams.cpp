#include "support/made_up_streams.h"

#include "harness/samples/rounds.h"
#include "suites/stream/meter.h"
#include "suites/stream/metrics.h"
#include "suites/stream/recovery/recovery_meter.h"
#include "suites/stream/validate/final_check.h"

namespace limno {

std::vector<Sample> madeUpStream(const std::string& setup, double rate,
                                 const std::function<double(double)>& wait) {
  const StreamConfig config;
  const EventSchedule schedule{0, static_cast<uint64_t>(rate), 40};
  const Sample blank = timeSample({setup, "duckdb"}, rate, kStreamStep);
  StreamMeter meter(blank, schedule, config);
  std::vector<Sample> samples;
  for (uint64_t event = 0; event < schedule.events(); ++event) {
    const int64_t due = schedule.timeOf(event);
    const int64_t ingest = due + microsOf(wait(secondsOf(due)));
    const int64_t commit = ingest + microsOf(0.25);
    while (secondsOf(commit) >= meter.endOfStep()) {
      meter.addBacklog(schedule.dueAt(microsOf(meter.endOfStep())) - event);
      std::ranges::move(meter.closeStep(), std::back_inserter(samples));
    }
    meter.addEvent(event, 3, ingest, commit);
    if (due % microsOf(5) == 0) meter.addAnswer({"q1", due}, commit, commit + microsOf(0.125), event);
  }
  Latencies lag;
  lag.add(0.01);
  FinalCheck check({.answers = {{"q1", {}}}}, blank);
  check.judgeTable({});
  check.judgeAnswer("q1", {.end = 1000});
  std::ranges::move(check.samplesWith(meter.totals(lag, meter.outcome(lag))), std::back_inserter(samples));
  return samples;
}

RecordedRun madeUpStreams() {
  RecordedRun run{{.id = 1, .status = "ok", .suite = kStreamSuite, .data = "orders", .scaleName = kRateScale},
                  madeUpStream("steady", 100, [](double) { return 0.5; })};
  std::ranges::move(madeUpStream("slow", 100, [](double second) { return second; }),
                    std::back_inserter(run.samples));
  return run;
}

RecordedRun madeUpRecovery() {
  RecordedRun run = madeUpStreams();
  run.samples = madeUpStream("steady", 100,
                             [](double second) { return second < 10 ? 0.5 : std::max(0.5, 14 - second); });
  RecoveryMeter meter(timeSample({"steady", "duckdb"}, 100, kStreamStep), {0, 100, 40}, true);
  run.samples.push_back(meter.addFailure({kJobFailure, 10, microsOf(10)}));
  meter.addCommit({microsOf(14), 1100, 1101}, 1);
  run.samples.push_back(meter.addCommit({microsOf(16), 1550, 1551}, 1).at(0));
  std::ranges::move(meter.totals(), std::back_inserter(run.samples));
  return run;
}

}  // namespace limno
