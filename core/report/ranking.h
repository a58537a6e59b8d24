#pragma once

#include <optional>
#include <string>
#include <vector>

#include "report/analysis.h"

namespace limno {

// One set-up's place in a ranking.
struct Standing {
  std::string setup;
  // Unless it is ok, the set-up is not ranked, and has none of the figures below.
  Status status = Status::Ok;
  bool allChecked = true;
  double seconds = 0;  // the geometric mean of its queries' medians
  Estimate ratio{};    // to the first; the interval covers both the choice of queries and noise
  size_t place = 0;    // from 1; shared with those before where the difference is not clear
};

struct Ranking {
  std::vector<std::string> tasks;   // several in the overall ranking
  std::vector<Standing> standings;  // the fastest first, and those that are not ranked last
};

// None for a run with one set-up. First, if there are several, one over all the tasks that every set-up
// offers; then one for each task. A wrong answer at any scale bars a set-up from its task.
std::vector<Ranking> rankingsAt(const Analysis& run, double scale);

Ranking rankingOf(const Analysis& run, const std::vector<std::string>& tasks, double scale);

// In the order in which they were measured.
std::vector<std::string> tasksOf(const Analysis& run);
// All at which anything was tried, ascending.
std::vector<double> scalesOf(const Analysis& run);
// By name.
std::vector<std::string> setupsOf(const Analysis& run);
// The tasks that no set-up reports as unsupported.
std::vector<std::string> commonTasks(const Analysis& run);

// The measured times of queries asked one at a time.
bool isQueryTime(const SummaryRow& row);

}  // namespace limno
