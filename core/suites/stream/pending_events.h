#pragma once

#include <deque>
#include <map>
#include <mutex>
#include <optional>
#include <vector>

#include "suites/stream/workload/order.h"
#include "suites/stream/workload/schedule.h"

namespace limno {

struct SentEvent {
  uint64_t number = 0;
  uint64_t orderKey = 0;
  uint16_t lines = 0;  // a bit for each line number that it touches
  EventType type = EventType::Create;

  int rows() const;
  bool operator==(const SentEvent&) const = default;
};

// PendingEvents tracks, by partition and offset, what has been sent to a new topic and is not yet committed
// or answered. Its size follows the backlog. It is thread-safe.
class PendingEvents {
 public:
  static constexpr int kQueryPartition = 0;

  explicit PendingEvents(int partitions) : partitions_(partitions) {}

  size_t partitions() const { return partitions_.size(); }
  // Each event and query must be added before it is sent, and in the order of sending.
  void addEvent(int partition, const OrderEvent& event);
  // Returns the query's number.
  uint64_t addQuery(const DueQuery& query);

  // Returns the range's events that were not committed before, or nothing if part of it was never sent.
  std::optional<std::vector<SentEvent>> commit(uint64_t partition, uint64_t first, uint64_t last);
  // Closes the query and returns it. Returns nothing if the query is not open.
  std::optional<DueQuery> answer(uint64_t query);

  // Gives up on the open queries, as a job that is killed may have read them.
  void dropQueries();

  // Returns each partition's first event that is not committed, or else the number of the next event to come.
  std::vector<uint64_t> frontier() const;
  // A gap is an open event before a committed one of the same partition.
  bool hasGaps() const;
  // Returns the oldest open event that is not a gap, or else the number of the next event to come.
  uint64_t oldestAwaitedEvent() const;
  uint64_t addedEvents() const;
  uint64_t openEvents() const;
  uint64_t openQueries() const;
  std::optional<uint64_t> oldestOpenEvent() const;
  // Returns when the query was due that is next in line after the one under way.
  std::optional<int64_t> oldestWaitingQuery() const;

 private:
  struct Partition {
    uint64_t firstOffset = 0;
    uint64_t endOfCommits = 0;     // the offset after the last committed event
    std::deque<SentEvent> events;  // no lines: committed or a query; the first always has lines

    void dropDone();
  };

  mutable std::mutex mutex_;
  std::vector<Partition> partitions_;
  uint64_t addedEvents_ = 0;
  uint64_t openEvents_ = 0;
  uint64_t lastQuery_ = 0;
  std::map<uint64_t, DueQuery> queries_;
};

}  // namespace limno
