#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/job.h"
#include "suites/stream/keys.h"
#include "suites/stream/workload/lineorder_state.h"
#include "suites/stream/workload/result_digest.h"

namespace limno {

struct ExpectedEnd {
  LineorderState state;
  std::map<std::string, ExpectedDigest> answers;  // of those queries that are Limno's own
};

// Returns the expected table and answers after this many events. It regenerates them, and uses no engine.
ExpectedEnd expectedEnd(const StreamConfig& config, uint64_t seed, const EventSchedule& schedule,
                        uint64_t events, const std::vector<DueQuery>& queries, const Job& job);

}  // namespace limno
