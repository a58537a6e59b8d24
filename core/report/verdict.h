#pragma once

#include <string>
#include <vector>

#include "report/analysis.h"

namespace limno {

// How the measured queries ended, each repetition counted.
struct Tally {
  uint64_t done = 0;
  uint64_t unchecked = 0;  // among the done
  uint64_t wrong = 0;
  uint64_t failed = 0;
  uint64_t timedOut = 0;

  void add(const Sample& sample) { count(sample, 1); }
  void remove(const Sample& sample) { count(sample, -1); }

 private:
  void count(const Sample& sample, int change);
};

// What a run found, in a few plain sentences. The first says whether its figures can be trusted.
std::vector<std::string> verdictOf(const Analysis& run);

// A line for each step that was wrong, failed or timed out, with the reason.
std::vector<std::string> problemsOf(const Analysis& run);

// Why one query took the time that it did, against the others of its group.
std::vector<std::string> explainSample(const Analysis& run, size_t place);

}  // namespace limno
