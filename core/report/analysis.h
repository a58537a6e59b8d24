#pragma once

#include "harness/samples/run_record.h"
#include "harness/samples/summary.h"
#include "history/shareable_run.h"

namespace limno {

// Every table, chart and report is made from an Analysis, which is a run with its summary.
struct Analysis {
  RunRecord record;
  std::vector<Sample> samples;
  Summary summary;
  std::vector<Profile> profiles;
  std::vector<AskedQuery> queries;
};

// Keeps only the shareable part of the run, because tables, charts and reports may be passed on.
inline Analysis analyze(RecordedRun run) {
  run = shareable(std::move(run));
  Summary summary = summarize(run.samples);
  if (run.record.status == kInterrupted) markLastStepCanceled(summary, run.samples);
  return {std::move(run.record), std::move(run.samples), std::move(summary), std::move(run.profiles),
          std::move(run.queries)};
}

inline bool ranCold(const RunRecord& record) {
  const auto cache = record.conditions.find("cache");
  return cache != record.conditions.end() && cache->second == "cold";
}

}  // namespace limno
