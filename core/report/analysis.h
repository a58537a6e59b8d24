#pragma once

#include "harness/samples/run_record.h"
#include "harness/samples/summary.h"
#include "history/shareable_run.h"

namespace limno {

// A run with its summary: what every table, chart and report is made from.
struct Analysis {
  RunRecord record;
  std::vector<Sample> samples;
  Summary summary;
};

// As any of those may be passed on, it holds only what is shareable.
inline Analysis analyze(RecordedRun run) {
  run = shareable(std::move(run));
  Summary summary = summarize(run.samples);
  if (run.record.status == kInterrupted) markLastStepCanceled(summary, run.samples);
  return {std::move(run.record), std::move(run.samples), std::move(summary)};
}

}  // namespace limno
