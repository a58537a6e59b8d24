#pragma once

#include <string>
#include <vector>

#include "report/analysis.h"

namespace limno {

// A Standing is one set-up's place in a ranking.
struct Standing {
  std::string setup;
  // Unless the status is Ok, the set-up is not ranked. It is still compared if it has answered some queries,
  // and none wrongly.
  Status status = Status::Ok;
  bool allChecked = true;
  bool isAnySampled = false;
  size_t queries = 0;  // that the two figures below cover
  double seconds = 0;  // for a query, as a geometric mean
  LogMean toFirst;
  size_t place = 0;               // from 1, and shared unless it is clearly slower; 0 with too few trials
  std::vector<std::string> wins;  // the groups in which it is clearly faster than all others
};

inline bool isRanked(const Standing& standing) {
  return standing.status == Status::Ok;
}

struct Ranking {
  std::vector<std::string> tasks;   // several in the overall ranking
  std::vector<Standing> standings;  // the fastest first, and those that are not ranked last
  size_t queries = 0;
};

// Returns a ranking for each task, after an overall one if every set-up offers several of the tasks. A run
// with one set-up has no rankings. A wrong answer at any scale bars a set-up from that task's ranking.
std::vector<Ranking> rankingsAt(const Analysis& run, double scale);

Ranking rankingOf(const Analysis& run, const std::vector<std::string>& tasks, double scale);

// Returns the tasks in the order in which they were measured.
std::vector<std::string> tasksOf(const Analysis& run);
// Returns all the scales at which anything was tried, in ascending order.
std::vector<double> scalesOf(const Analysis& run);
// Returns the names of the set-ups, sorted.
std::vector<std::string> setupsOf(const Analysis& run);
// Returns the tasks that no set-up reports as unsupported.
std::vector<std::string> commonTasks(const Analysis& run);

// Returns whether the row holds measured times of queries that were asked one at a time.
bool isQueryTime(const SummaryRow& row);

}  // namespace limno
