#include "suites/changes/write_sequence_run.h"

#include <utility>

#include "harness/hosting/attempt.h"
#include "suites/changes/metrics.h"
#include "suites/changes/table_life.h"

namespace limno {
namespace {

Judgement notTriedAfter(const Sample& problem) {
  if (problem.status == Status::Unsupported) return {Status::Unsupported, kUnchecked, problem.detail};
  const std::string step = problem.x ? phrase("round {}", *problem.x) : problem.step;
  // A skipped write takes the status of the earlier problem, but is never wrong, as it gave no answer.
  return {std::min(problem.status, Status::Failed), kUnchecked, phrase("not tried, as {} went wrong", step)};
}

}  // namespace

void WriteSequenceRun::measure(const WriteSequences& sequences, const Trial& trial,
                               const Announce& announce) {
  ChangesHost& host = table_.host();
  size_t writes = 0;
  for (const WriteSequence& sequence : sequences.warmups)
    writes += trial.warmups.size() * sequence.writes.size();
  for (const WriteSequence& sequence : sequences.measured)
    writes += trial.measured.size() * sequence.writes.size();
  double done = 0;
  const auto count = [&](const Write& write, Phase phase) {
    announce(write, phase, done++ / static_cast<double>(writes));
  };
  // A kill takes the count of memory with it, so the peak is taken before the first one.
  bool hasPeak = false;
  const auto takePeakMemory = [&] {
    if (!host.isRunning() || std::exchange(hasPeak, true)) return;
    addPeakMemory(table_.setup(),
                  inRound(timeSample(table_.setup(), scale_, kAllWritesStep), trial.measured.front()),
                  recorder_, [&] { return host.peakMemory(); });
  };
  bool wasKilled = false;
  for (const Round round : trial.measured) {
    for (const WriteSequence& sequence : sequences.measured) {
      // An engine that was lost or killed restarts cold, so it needs its warm-ups again.
      const bool isCold = (!host.isRunning() || wasKilled) && !failed_.contains(&sequence);
      for (const Round warmup : isCold ? trial.warmups : std::vector<Round>()) {
        for (const WriteSequence& warmupSequence : sequences.warmups) follow(warmupSequence, warmup, count);
      }
      wasKilled = !failed_.contains(&sequence) && sequence.writes.back().step == kKillStep;
      if (wasKilled) takePeakMemory();
      follow(sequence, round, count);
    }
  }
  takePeakMemory();
  host.stop();
}

void WriteSequenceRun::follow(const WriteSequence& sequence, Round round,
                              const std::function<void(const Write&, Phase)>& announce) {
  if (failed_.contains(&sequence)) return;
  const std::string& start = sequence.writes.front().batches.front().path;
  std::optional<Sample> problem;
  if (firstInserts_.contains(start)) problem = firstInserts_.at(start);
  TableLife life(table_, sequence, config_, queries_, inRound(timeSample(table_.setup(), scale_, ""), round));
  for (const Write& write : sequence.writes) {
    announce(write, round.phase);
    const bool isFirst = &write == &sequence.writes.front();
    if (!life.isAskedFor(write)) continue;
    if (!problem) {
      problem = life.measure(write);
      // What follows an insert may be lacking, though the insert itself went well.
      if (isFirst)
        firstInserts_.emplace(start, problem && problem->group == write.group ? problem : std::nullopt);
    } else if (!isFirst && write.group != kPrepareGroup) {
      Sample skipped = life.sampleOf(write);
      skipped.take(notTriedAfter(*problem));
      recorder_.add(skipped);
    }
  }
  if (!problem) return life.finish();
  if (isProblem(problem->status)) failed_.insert(&sequence);
}

}  // namespace limno
