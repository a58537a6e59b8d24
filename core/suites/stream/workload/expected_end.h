#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/job.h"
#include "suites/stream/keys.h"
#include "suites/stream/workload/lineorder_state.h"

namespace limno {

// A ResultDigest holds a result's number of rows and the sum of each column, in which a text counts as 0.
struct ResultDigest {
  uint64_t rows = 0;
  std::vector<double> sums;

  // Returns whether the digests are equal but for rounding.
  bool matches(const ResultDigest& other) const;
};

struct ExpectedEnd {
  LineorderState state;
  std::map<std::string, ResultDigest> answers;  // of those queries that are Limno's own
};

// Returns the expected table and answers after this many events. It regenerates them, and uses no engine.
ExpectedEnd expectedEnd(const StreamConfig& config, uint64_t seed, const EventSchedule& schedule,
                        uint64_t events, const std::vector<DueQuery>& queries, const Job& job);

}  // namespace limno
