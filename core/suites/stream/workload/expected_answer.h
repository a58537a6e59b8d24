#pragma once

#include <boost/unordered/unordered_flat_map.hpp>

#include <vector>

#include "suites/stream/workload/order.h"
#include "suites/stream/workload/result_digest.h"
#include "suites/stream/workload/schedule.h"

namespace limno {

struct Oracle;

// A query's result has a row for each group, and an order contributes values to some of them.
struct Contribution {
  uint64_t group;
  uint32_t value;
  int32_t times = 1;  // -1 takes it back
};

// This holds the values of one row of a result.
struct AnswerGroup {
  int64_t count = 0;
  int64_t sum = 0;
  std::vector<int32_t> countsByValue;  // only for a query that takes a least or greatest value
  uint32_t weight = 0;
  bool isInTotals = true;
};

// An ExpectedAnswer works out one query of resources/engines/stream/queries.sql in C++, while orders come and
// go.
class ExpectedAnswer {
 public:
  // Returns false for a user's own query.
  static bool knows(std::string_view query);
  ExpectedAnswer(const DueQuery& query, const EventSchedule& schedule);

  // No event before this one is within the query's window.
  uint64_t firstEvent() const { return firstEvent_; }
  // Appends what the order contributes, that many times.
  void collect(const Order& order, int times, std::vector<Contribution>& contributions) const;
  void add(const Contribution& contribution);
  // This takes time only for the groups that have changed since the last call.
  const ExpectedDigest& digest();
  // Returns how many contributions the group has.
  int64_t countOf(uint64_t group) const;
  // Returns the column that holds those counts, if there is one.
  std::optional<size_t> countColumn() const;

 private:
  void countInTotals(uint64_t key, const AnswerGroup& group, int times);

  const Oracle* oracle_;
  uint64_t firstEvent_;
  boost::unordered_flat_map<uint64_t, AnswerGroup> groups_;
  std::vector<uint64_t> changed_;
  ExpectedDigest digest_;
};

}  // namespace limno
