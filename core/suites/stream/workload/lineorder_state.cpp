#include "suites/stream/workload/lineorder_state.h"

#include <algorithm>

namespace limno {
namespace {

// The number differs between any two priorities, and between any two ship modes.
uint64_t textNumber(std::string_view text) {
  return static_cast<uint64_t>(text.front()) * 32 + text.size();
}

uint64_t rowHash(const Order& order, const OrderItem& item, const EventSchedule& schedule) {
  const std::array<uint64_t, kHashedColumns> values{order.key,
                                                    item.line,
                                                    order.customer,
                                                    item.part,
                                                    item.supplier,
                                                    dateKey(order.day),
                                                    textNumber(priorityName(order.priority)),
                                                    0,
                                                    item.quantity,
                                                    item.extendedPrice(),
                                                    order.totalPrice,
                                                    item.discount,
                                                    item.revenue(),
                                                    item.supplyCost(),
                                                    item.tax,
                                                    dateKey(item.commitDay),
                                                    textNumber(shipModeName(item.shipMode)),
                                                    item.event,
                                                    static_cast<uint64_t>(schedule.timeOf(item.event))};
  uint64_t sum = 0;
  for (size_t i = 0; i < kHashedColumns; ++i) sum += values.at(i) % kRowHashPrime * kRowHashWeights.at(i);
  sum %= kRowHashPrime;
  return sum * sum % kRowHashPrime;
}

}  // namespace

void LineorderState::add(const Order& order, const EventSchedule& schedule) {
  Bucket& bucket = buckets.at(order.key % kBuckets);
  bucket.rows += order.itemCount;
  bucket.keys += order.itemCount;
  for (const OrderItem& item : order.items()) bucket.checksum += rowHash(order, item, schedule);
}

uint64_t LineorderState::rows() const {
  uint64_t rows = 0;
  for (const Bucket& bucket : buckets) rows += bucket.rows;
  return rows;
}

StateFaults faultsOf(const LineorderState& found, const LineorderState& expected) {
  const auto excess = [](uint64_t more, uint64_t less) { return more - std::min(more, less); };
  StateFaults faults;
  for (size_t i = 0; i < LineorderState::kBuckets; ++i) {
    const LineorderState::Bucket& bucket = found.buckets.at(i);
    faults.lost += excess(expected.buckets.at(i).keys, bucket.keys);
    faults.surplus += excess(bucket.keys, expected.buckets.at(i).keys);
    faults.doubled += excess(bucket.rows, bucket.keys);
  }
  return faults;
}

}  // namespace limno
