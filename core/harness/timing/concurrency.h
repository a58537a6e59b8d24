#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "harness/timing/latencies.h"
#include "harness/timing/timing.h"

namespace limno {

struct ConcurrentTimes {
  double seconds = 0;
  Latencies latencies;
};

// One client's work on the query of some number, and what it does with the answer once the clock has stopped.
struct ConcurrentClient {
  std::function<void(size_t query)> ask;
  std::function<void(size_t query)> keep;
};

// A closed loop: each client, on a thread of its own, asks the next query as soon as it has an answer. They
// go round the queries until `seconds` have passed, and then end the round, so that every query weighs the
// same. Each thread's parallel work may use `threads`. The first exception stops them all and is thrown on.
ConcurrentTimes runClients(const std::vector<ConcurrentClient>& clients, size_t queries, double seconds,
                           int threads, const Clock& clock = steadySeconds);

}  // namespace limno
