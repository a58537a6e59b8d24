#pragma once

#include <cstdint>
#include <exception>

#include "harness/timing/concurrency.h"

namespace limno {

// Each schedule ends with a whole pass through the queries, so that they all weigh the same.

// A pass asks one of each entry's variants, such as a query with other values for its parameters.
using QueryMix = std::vector<std::vector<size_t>>;

// The clients take the queries in turn from one cycle, for at least that many seconds.
Schedule sharedCycle(size_t clients, size_t queries, double seconds);

// Each client makes passes of its own, each in a new order, for at least that many seconds.
Schedule ownOrders(size_t clients, const QueryMix& mix, double seconds, uint64_t seed);

struct FellBehind : std::exception {};

// Queries are due at even intervals, however long the answers take, and each goes to the next free client.
// The schedule throws FellBehind once a query has waited longer than `mostDelay` for one.
Schedule fixedArrivals(double rate, const QueryMix& mix, double seconds, double mostDelay, uint64_t seed);

}  // namespace limno
