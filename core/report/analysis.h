#pragma once

#include "measure/run_record.h"
#include "report/summary.h"

namespace limno {

// A run with its summary: what every table, chart and report is made from.
struct Analysis {
  RunRecord record;
  std::vector<Sample> samples;
  Summary summary;
};

inline Analysis analyze(RecordedRun run) {
  Summary summary = summarize(run.samples);
  if (run.record.status == kInterrupted) markLastStepCanceled(summary, run.samples);
  return {std::move(run.record), std::move(run.samples), std::move(summary)};
}

}  // namespace limno
