#pragma once

#include <vector>

#include "suites/stream/workload/expected_answer.h"

namespace limno {

// A frontier is a state of the table: for each partition, the number of the first event that it lacks.
using Frontier = std::vector<uint64_t>;

// A StateSearch looks for a state of the table in which a query has a certain answer. Each partition may have
// come any distance from a first state, whatever the others have done.
class StateSearch {
 public:
  enum class Outcome : uint8_t { Found, None, TooMany };

  StateSearch(const DueQuery& query, const EventSchedule& schedule, Frontier first);

  uint64_t firstEvent() const { return expected_.firstEvent(); }
  // Add each event from firstEvent() up to the last that the table may have had.
  void add(const OrderEvent& event);
  // Tries the reported states first, then their partitions in any combination, and then all states. The last
  // two take their steps from the budget. Without enough of that, an answer is still held against bounds.
  Outcome find(const ResultDigest& answer, std::span<const Frontier> reported, uint64_t& budget);

 private:
  using Stops = std::vector<std::vector<size_t>>;  // by partition, ascending

  // These are a partition's events beyond the first state, without those that don't matter to the query.
  struct Steps {
    std::vector<uint64_t> events;
    std::vector<size_t> starts{0};  // of each event's contributions, and their end
    std::vector<Contribution> contributions;
    size_t taken = 0;

    size_t countBefore(uint64_t event) const;
  };

  void moveTo(Steps& steps, size_t count);
  bool isWithinBounds(const ResultDigest& answer);
  Outcome tryEach(const ResultDigest& answer, const Stops& stops, uint64_t& budget);
  bool tryFrom(size_t partition, const ResultDigest& answer, const Stops& stops);

  ExpectedAnswer expected_;
  Frontier first_;
  std::vector<Steps> steps_;
};

}  // namespace limno
