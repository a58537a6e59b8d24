#pragma once

#include <set>

#include "capabilities/sql_engine.h"
#include "harness/samples/sample.h"
#include "harness/timing/schedules.h"

namespace limno {

// A ClientRound is one round of concurrent clients. Its queries are numbered by their places in `texts`.
struct ClientRound {
  std::vector<std::string> texts;
  QueryMix mix;
  std::set<uint64_t> knownDigests;  // of answers whose rows need not come back
  size_t clients = 0;
  std::optional<double> rate;  // nothing: each client asks as soon as it has an answer
  double duration = 0;
  double timeout = 0;
  uint64_t seed = 0;
};

struct ClientAnswer {
  size_t query = 0;
  uint64_t digest = 0;
  std::optional<ResultSet> rows;  // nothing if its digest is known, or if there was no room for it
};

struct ClientResults {
  double elapsed = 0;
  uint64_t queries = 0;
  double slowest = 0;
  Facts percentiles;
  std::vector<ClientAnswer> answers;  // each different one once
  bool fellBehind = false;
};

// This runs in the host.
ClientResults askConcurrently(SqlEngine& engine, const ClientRound& round, const Job& job);

}  // namespace limno
