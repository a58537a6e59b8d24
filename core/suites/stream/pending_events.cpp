#include "suites/stream/pending_events.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace limno {

int SentEvent::rows() const {
  return std::popcount(lines);
}

void PendingEvents::Partition::dropDone() {
  for (; !events.empty() && events.front().lines == 0; ++firstOffset) events.pop_front();
}

void PendingEvents::addEvent(int partition, const OrderEvent& event) {
  SentEvent sent{event.number, event.order->key, 0, event.type};
  for (const OrderItem& item : event.items) sent.lines |= 1U << item.line;
  const std::lock_guard lock(mutex_);
  partitions_[partition].events.push_back(sent);
  ++addedEvents_;
  ++openEvents_;
}

uint64_t PendingEvents::addQuery(const DueQuery& query) {
  const std::lock_guard lock(mutex_);
  partitions_[kQueryPartition].events.emplace_back();
  partitions_[kQueryPartition].dropDone();
  queries_[++lastQuery_] = query;
  return lastQuery_;
}

std::optional<std::vector<SentEvent>> PendingEvents::commit(uint64_t partition, uint64_t first,
                                                            uint64_t last) {
  const std::lock_guard lock(mutex_);
  if (partition >= partitions_.size()) return {};
  Partition& open = partitions_[partition];
  if (first > last || last >= open.firstOffset + open.events.size()) return {};
  std::vector<SentEvent> events;
  for (uint64_t offset = std::max(first, open.firstOffset); offset <= last; ++offset) {
    SentEvent& event = open.events[offset - open.firstOffset];
    if (event.lines == 0) continue;
    events.push_back(std::exchange(event, {}));
    open.endOfCommits = std::max(open.endOfCommits, offset + 1);
  }
  open.dropDone();
  openEvents_ -= events.size();
  return events;
}

std::optional<DueQuery> PendingEvents::answer(uint64_t query) {
  const std::lock_guard lock(mutex_);
  const auto open = queries_.extract(query);
  return open ? std::optional(open.mapped()) : std::nullopt;
}

void PendingEvents::dropQueries() {
  const std::lock_guard lock(mutex_);
  queries_.clear();
}

std::vector<uint64_t> PendingEvents::frontier() const {
  const std::lock_guard lock(mutex_);
  std::vector<uint64_t> firsts;
  firsts.reserve(partitions_.size());
  for (const Partition& partition : partitions_)
    firsts.push_back(partition.events.empty() ? addedEvents_ : partition.events.front().number);
  return firsts;
}

bool PendingEvents::hasGaps() const {
  const std::lock_guard lock(mutex_);
  return std::ranges::any_of(partitions_,
                             [](const Partition& one) { return one.firstOffset < one.endOfCommits; });
}

uint64_t PendingEvents::oldestAwaitedEvent() const {
  const std::lock_guard lock(mutex_);
  uint64_t oldest = addedEvents_;
  for (const auto& [firstOffset, endOfCommits, events] : partitions_) {
    const auto behindGaps =
        events.begin() + static_cast<ptrdiff_t>(std::max(firstOffset, endOfCommits) - firstOffset);
    const auto awaited =
        std::find_if(behindGaps, events.end(), [](const SentEvent& event) { return event.lines != 0; });
    if (awaited != events.end()) oldest = std::min(oldest, awaited->number);
  }
  return oldest;
}

uint64_t PendingEvents::addedEvents() const {
  const std::lock_guard lock(mutex_);
  return addedEvents_;
}

uint64_t PendingEvents::openEvents() const {
  const std::lock_guard lock(mutex_);
  return openEvents_;
}

uint64_t PendingEvents::openQueries() const {
  const std::lock_guard lock(mutex_);
  return queries_.size();
}

std::optional<uint64_t> PendingEvents::oldestOpenEvent() const {
  const std::lock_guard lock(mutex_);
  std::vector<uint64_t> numbers;
  for (const Partition& partition : partitions_) {
    if (!partition.events.empty()) numbers.push_back(partition.events.front().number);
  }
  return numbers.empty() ? std::nullopt : std::optional(std::ranges::min(numbers));
}

std::optional<int64_t> PendingEvents::oldestWaitingQuery() const {
  const std::lock_guard lock(mutex_);
  return queries_.size() < 2 ? std::nullopt : std::optional(std::next(queries_.begin())->second.time);
}

}  // namespace limno
