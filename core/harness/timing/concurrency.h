#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "base/job.h"
#include "harness/samples/sample.h"
#include "harness/timing/latencies.h"
#include "harness/timing/timing.h"

namespace limno {

struct ConcurrentTimes {
  double seconds = 0;
  Latencies latencies;

  // Returns p50, p95 and p99, each only if there are enough latencies to support it.
  Facts percentiles() const;
};

// `ask` runs the query of that number and is timed. `keep` handles the answer once the clock has stopped.
struct ConcurrentClient {
  std::function<void(size_t query)> ask;
  std::function<void(size_t query)> keep;
};

struct ScheduledQuery {
  size_t query = 0;
  // If this is set, the query waits for that second of the run, and its latency counts from there.
  std::optional<double> due;
};

// A Schedule returns a client's next query, or nothing once that client is done. `elapsed` is the second of
// the client's latest answer, or 0 before its first. All clients call it at once.
using Schedule = std::function<std::optional<ScheduledQuery>(size_t client, double elapsed)>;

// Runs each client on a thread of its own, whose parallel work may use `threads`. The first exception stops
// all and is rethrown.
ConcurrentTimes runClients(const std::vector<ConcurrentClient>& clients, const Schedule& schedule,
                           int threads, const Job& job = {}, const Clock& clock = steadySeconds);

}  // namespace limno
