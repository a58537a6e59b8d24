#pragma once

#include <functional>
#include <vector>

#include "base/random.h"
#include "suites/stream/workload/order.h"

namespace limno {

// OrderGenerator makes the events that create, update and cancel orders. The same seed gives the same events.
// Only the latest orders can still change, so its memory is fixed however long it runs.
class OrderGenerator {
 public:
  static constexpr uint32_t kOpenOrders = 1U << 16U;
  using OrderVisitor = std::function<void(const Order&)>;

  // `settled` is called with each live order once that order can no longer change.
  OrderGenerator(EventMix mix, StarSizes sizes, uint64_t seed, OrderVisitor settled = {});

  OrderEvent next();
  // Visits the live orders that have not settled.
  void forEachOpen(const OrderVisitor& visit) const;

 private:
  uint32_t below(uint32_t bound);
  OrderEvent create();
  OrderEvent update(uint32_t slot);
  OrderEvent cancel(uint32_t slot);
  void close(uint32_t slot);

  EventMix mix_;
  StarSizes sizes_;
  Random random_;
  OrderVisitor settled_;
  uint64_t number_ = 0;
  uint64_t lastKey_ = 0;
  std::vector<Order> orders_;     // a ring, by key; one without items is not live
  std::vector<uint32_t> live_;    // their slots, in no order
  std::vector<uint32_t> places_;  // by slot: where it stands in live_
};

}  // namespace limno
