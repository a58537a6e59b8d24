#include "support/made_up_writes.h"

#include "capabilities/table_state.h"
#include "harness/samples/rounds.h"
#include "suites/changes/metrics.h"

namespace limno {

RecordedRun madeUpWrites(const std::map<std::string, double>& factors) {
  struct MadeUpStep {
    const char* name;
    const char* group;
    std::optional<double> round;
    double scan;
  };
  RecordedRun run{
      {.id = 1, .status = "ok", .suite = kChangesSuite, .data = "generated rows", .scaleName = kRowScale}};
  for (const auto& [setup, factor] : factors) {
    run.record.environment["settings of " + setup] = "mode = <" + setup + ">";
    for (const MadeUpStep& step :
         {MadeUpStep{kInsertStep, "", {}, 0.5}, MadeUpStep{kUpdateStep, "10%", {}, 0.5},
          MadeUpStep{kDeleteStep, "10%", {}, 0.5}, MadeUpStep{kCaptureStep, "rows", 0, 0.5},
          MadeUpStep{kCaptureStep, "rows", 1, 1}, MadeUpStep{kCaptureStep, "rows", 2, 1.5},
          MadeUpStep{kCompactStep, "rows", {}, 0.5}}) {
      Sample sample = timeSample({setup, "spark"}, 1000, step.name, step.group);
      sample.checkedBy = kByChecksum;
      sample.x = step.round;
      sample.xName = step.round ? kRoundAxis : "";
      run.samples.push_back(withFigure(sample, "time", factor));
      for (const char* metric : {kBytesWritten, "size", kDataSize, kMetadataSize})
        run.samples.push_back(withFigure(sample, metric, factor * 1000));
      for (const char* metric : {kScanTime, kLookupTime})
        run.samples.push_back(withFigure(sample, metric, factor * step.scan));
    }
  }
  return run;
}

RecordedRun madeUpAgeing(const std::map<std::string, double>& costs, int trials) {
  RecordedRun run = madeUpWrites({});
  for (const auto& [setup, cost] : costs) {
    run.record.environment["settings of " + setup] =
        "format = " + setup.substr(0, 1) + (setup.ends_with("-tidy") ? "; compact_every = 5" : "");
    for (int trial = 1; trial <= trials; ++trial) {
      const auto add = [&, &name = setup](const char* step, const char* group, const char* metric,
                                          double value) -> Sample& {
        Sample sample =
            inRound(timeSample({name, "spark"}, 1000, step, group), {Phase::Measured, trial, trial});
        sample.checkedBy = kByChecksum;
        return run.samples.emplace_back(withFigure(sample, metric, value));
      };
      for (int round = 1; round <= 10; ++round) {
        for (const char* metric : {"time", kScanTime, kDataFiles})
          add(kCaptureStep, kWholeRows, metric, round).x = round;
      }
      for (const char* metric : {"time", kConflicts, kCommitRate}) add(kWritersStep, kWriteGroup, metric, 2);
      add(kAgeingStep, "", kTotalCost, cost).facts = {
          {kWritingFact, cost / 2}, {kReadingFact, cost / 2}, {kRoundsFact, 10}, {kReadsFact, 4}};
    }
  }
  return run;
}

}  // namespace limno
