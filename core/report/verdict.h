#pragma once

#include <string>
#include <vector>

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

// Returns what a run found, in a few plain sentences. The first says whether its figures can be trusted.
std::vector<std::string> verdictOf(const Analysis& run);

// These are its first sentence, the reasons for doubt that come before the figures, and those that follow
// them.
std::string trustSentence(const Analysis& run);
std::vector<std::string> doubtsAbout(const Analysis& run);
std::vector<std::string> noticesOf(const Analysis& run);
// Returns a line for each step that was wrong, failed or timed out, with the reason.
std::vector<std::string> problemsOf(const Analysis& run);

// Returns lines that explain one query's time by comparing it with the others of its group.
std::vector<std::string> explainSample(const Analysis& run, size_t place);

}  // namespace limno
