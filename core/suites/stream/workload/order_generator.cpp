#include "suites/stream/workload/order_generator.h"

#include <algorithm>

namespace limno {
namespace {

constexpr uint32_t kMostQuantity = 50;
constexpr uint32_t kSoonestDelivery = 30;
constexpr uint32_t kLatestDelivery = 90;

}  // namespace

OrderGenerator::OrderGenerator(EventMix mix, StarSizes sizes, uint64_t seed, OrderVisitor settled)
    : mix_(mix),
      sizes_(sizes),
      random_(seed, "orders"),
      settled_(std::move(settled)),
      orders_(kOpenOrders),
      places_(kOpenOrders) {}

OrderEvent OrderGenerator::next() {
  const auto draw = static_cast<int>(below(100));
  OrderEvent event{};
  if (live_.empty() || draw >= mix_.update + mix_.cancel) {
    event = create();
  } else {
    const uint32_t slot = live_[below(static_cast<uint32_t>(live_.size()))];
    event = draw < mix_.update ? update(slot) : cancel(slot);
  }
  ++number_;
  return event;
}

void OrderGenerator::forEachOpen(const OrderVisitor& visit) const {
  for (const uint32_t slot : live_) visit(orders_[slot]);
}

// This multiplies, because a division would take a third of the generator's time.
uint32_t OrderGenerator::below(uint32_t bound) {
  return static_cast<uint32_t>((random_.next() >> 32U) * bound >> 32U);
}

OrderEvent OrderGenerator::create() {
  const auto slot = static_cast<uint32_t>(++lastKey_ % kOpenOrders);
  Order& order = orders_[slot];
  if (order.itemCount > 0) {
    if (settled_) settled_(order);
    close(slot);
  }
  order.key = lastKey_;
  order.customer = 1 + below(sizes_.customers);
  order.day = static_cast<uint16_t>(below(kCalendarDays - kLatestDelivery));
  order.priority = static_cast<uint8_t>(below(kPriorities));
  order.totalPrice = 0;
  const auto count = static_cast<uint8_t>(1 + below(2 * mix_.items - 1));
  for (; order.itemCount < count; ++order.itemCount) {
    // No order has a part twice, so that counting a part's rows counts its orders.
    uint32_t part = 1 + below(sizes_.parts);
    while (std::ranges::count(order.items(), part, &OrderItem::part) > 0) part = 1 + below(sizes_.parts);
    const OrderItem item{.event = number_,
                         .part = part,
                         .supplier = 1 + below(sizes_.suppliers),
                         .commitDay = static_cast<uint16_t>(order.day + kSoonestDelivery +
                                                            below(kLatestDelivery - kSoonestDelivery + 1)),
                         .line = static_cast<uint8_t>(order.itemCount + 1),
                         .quantity = static_cast<uint8_t>(1 + below(kMostQuantity)),
                         .discount = static_cast<uint8_t>(below(11)),
                         .tax = static_cast<uint8_t>(below(9)),
                         .shipMode = static_cast<uint8_t>(below(kShipModes))};
    order.slots.at(order.itemCount) = item;
    order.totalPrice += item.revenue() * (100U + item.tax) / 100;
  }
  places_[slot] = static_cast<uint32_t>(live_.size());
  live_.push_back(slot);
  return {EventType::Create, number_, &order, order.items()};
}

OrderEvent OrderGenerator::update(uint32_t slot) {
  Order& order = orders_[slot];
  OrderItem& item = order.slots.at(order.itemCount - 1);
  std::swap(item, order.slots.at(below(order.itemCount)));
  item.event = number_;
  if (static_cast<int>(below(100)) >= mix_.remove) {
    // The new quantity always differs from the old one.
    item.quantity = static_cast<uint8_t>(1 + (item.quantity + below(kMostQuantity - 1)) % kMostQuantity);
  } else {
    item.quantity = 0;
    if (--order.itemCount == 0) close(slot);
  }
  return {EventType::Update, number_, &order, {&item, 1}};
}

OrderEvent OrderGenerator::cancel(uint32_t slot) {
  Order& order = orders_[slot];
  const std::span items(order.slots.data(), order.itemCount);
  for (OrderItem& item : items) {
    item.event = number_;
    item.quantity = 0;
  }
  close(slot);
  return {EventType::Cancel, number_, &order, items};
}

void OrderGenerator::close(uint32_t slot) {
  orders_[slot].itemCount = 0;
  places_[live_.back()] = places_[slot];
  live_[places_[slot]] = live_.back();
  live_.pop_back();
}

}  // namespace limno
