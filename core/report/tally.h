#pragma once

#include "report/analysis.h"

namespace limno {

// A Tally counts how the measured queries ended. Each repetition counts.
struct Tally {
  uint64_t done = 0;
  uint64_t unchecked = 0;  // among the done
  uint64_t sampled = 0;    // among the done: checked on a sample
  uint64_t wrong = 0;
  uint64_t failed = 0;
  uint64_t timedOut = 0;

  void add(const Sample& sample) { count(sample, 1); }
  void remove(const Sample& sample) { count(sample, -1); }

 private:
  void count(const Sample& sample, int change);
};

Tally tallyOf(const Analysis& run);

}  // namespace limno
