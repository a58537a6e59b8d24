#include "support/made_up_writes.h"

#include "changes/steps.h"
#include "suites/rounds.h"

namespace limno {

RecordedRun madeUpWrites(const std::map<std::string, double>& factors) {
  struct Step {
    const char* name;
    const char* group;
    std::optional<double> round;
    double scan;
  };
  RecordedRun run{
      {.id = 1, .status = "ok", .suite = kChangesSuite, .data = "generated rows", .scaleName = kRowScale}};
  for (const auto& [setup, factor] : factors) {
    run.record.environment["settings of " + setup] = "mode = <" + setup + ">";
    for (const Step& step : {Step{kInsertStep, "", {}, 0.5}, Step{kUpdateStep, "10%", {}, 0.5},
                             Step{kDeleteStep, "10%", {}, 0.5}, Step{kCaptureStep, "rows", 0, 0.5},
                             Step{kCaptureStep, "rows", 1, 1}, Step{kCaptureStep, "rows", 2, 1.5},
                             Step{kCompactStep, "rows", {}, 0.5}}) {
      Sample sample = timeSample({setup, "spark"}, 1000, step.name, step.group);
      sample.checkedBy = kByChecksum;
      sample.x = step.round;
      sample.xName = step.round ? kRoundAxis : "";
      run.samples.push_back(withFigure(sample, "time", "s", factor));
      for (const char* metric : {kBytesWritten, "size", kDataSize, kMetadataSize})
        run.samples.push_back(withFigure(sample, metric, "B", factor * 1000));
      for (const char* metric : {kScanTime, kLookupTime})
        run.samples.push_back(withFigure(sample, metric, "s", factor * step.scan));
    }
  }
  return run;
}

}  // namespace limno
