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
  // The rate matters only with hot keys, whose share of the events depends on it.
  OrderGenerator(const StreamConfig& config, uint64_t seed, uint64_t rate, OrderVisitor settled = {});

  OrderEvent next();
  // Visits the live orders that have not settled.
  void forEachOpen(const OrderVisitor& visit) const;

 private:
  uint32_t below(uint32_t bound);
  OrderEvent nextOfMix();
  OrderEvent create();
  OrderEvent fillIn(Order& order);
  OrderEvent updateHotKey();
  OrderItem& pickItem(Order& order);
  void changeQuantity(OrderItem& item);
  OrderEvent update(uint32_t slot);
  OrderEvent cancel(uint32_t slot);
  void close(uint32_t slot);

  EventMix mix_;
  StarSizes sizes_;
  Random random_;
  OrderVisitor settled_;
  uint64_t rate_;
  uint64_t hotRate_;  // of all hot keys together
  uint64_t hotUpdates_ = 0;
  std::vector<Order> hotOrders_;
  Order before_{};
  uint64_t number_ = 0;
  uint64_t lastKey_ = 0;
  std::vector<Order> orders_;     // a ring, by key; one without items is not live
  std::vector<uint32_t> live_;    // their slots, in no order
  std::vector<uint32_t> places_;  // by slot: where it stands in live_
};

}  // namespace limno
