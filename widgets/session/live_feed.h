#pragma once

#include <mutex>

#include "harness/samples/run_record.h"
#include "report/tally.h"
#include "report/verdict.h"

namespace limno {

// The runner fills this in while a run is under way. It is thread-safe.
class LiveFeed {
 public:
  void setRecord(const RunRecord& record) {
    const std::lock_guard lock(mutex_);
    run_.record = record;
  }

  RunRecord record() const {
    const std::lock_guard lock(mutex_);
    return run_.record;
  }

  void add(const Sample& sample) {
    const std::lock_guard lock(mutex_);
    run_.samples.push_back(sample);
    const std::lock_guard tallyLock(tallyMutex_);
    tally_.add(sample);
  }

  void revise(size_t place, const Judgement& judgement) {
    const std::scoped_lock lock(mutex_, tallyMutex_);
    Sample& sample = run_.samples.at(place);
    tally_.remove(sample);
    sample.take(judgement);
    tally_.add(sample);
  }

  // Takes as long as the run is large, so it is not for the GUI thread.
  RecordedRun snapshot() const {
    const std::lock_guard lock(mutex_);
    return run_;
  }

  Tally tally() const {
    const std::lock_guard lock(tallyMutex_);
    return tally_;
  }

 private:
  mutable std::mutex mutex_;
  RecordedRun run_;
  mutable std::mutex tallyMutex_;  // of its own, so that tally() never waits for a snapshot
  Tally tally_;
};

}  // namespace limno
