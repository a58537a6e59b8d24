#pragma once

#include <cstdint>
#include <map>

#include "report/analysis.h"

namespace limno {

struct MadeUp {
  int64_t id = 1;
  uint64_t seed = 1;
  double noise = 0;     // each time is off by up to this share
  double slowdown = 1;  // of the queries
  int repetitions = 5;
};

// At the scales 1000, 2000 and 4000: an index step that takes 1 µs a record, and a group of four queries of
// which the n-th takes n ms at the smallest scale and grows with the square root.
RecordedRun madeUpRun(const MadeUp& how = {});
// The same for several set-ups, by name, each with its slowdown.
RecordedRun madeUpContest(const std::map<std::string, double>& slowdowns, double noise = 0);

}  // namespace limno
