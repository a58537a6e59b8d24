#include "suites/stream/workload/order_generator.h"

#include <algorithm>

namespace limno {
namespace {

constexpr uint32_t kMostQuantity = 50;
constexpr uint32_t kSoonestDelivery = 30;
constexpr uint32_t kLatestDelivery = 90;

}  // namespace

OrderGenerator::OrderGenerator(const StreamConfig& config, uint64_t seed, uint64_t rate, OrderVisitor settled)
    : mix_(config.events),
      sizes_(config.scaleFactor),
      random_(seed, "orders"),
      settled_(std::move(settled)),
      rate_(rate),
      // A search or a plan's check may go below the rate that the plan's keys were checked for.
      hotRate_(std::min(static_cast<uint64_t>(config.hotKeys.count) * config.hotKeys.rate, rate / 2)),
      hotOrders_(config.hotKeys.count),
      orders_(kOpenOrders),
      places_(kOpenOrders) {}

OrderEvent OrderGenerator::next() {
  const bool isHot = hotRate_ > 0 && number_ % rate_ * hotRate_ % rate_ < hotRate_;
  const OrderEvent event = number_ < hotOrders_.size() ? fillIn(hotOrders_[number_])
                           : isHot                     ? updateHotKey()
                                                       : nextOfMix();
  ++number_;
  return event;
}

OrderEvent OrderGenerator::nextOfMix() {
  const auto draw = static_cast<int>(below(100));
  if (live_.empty() || draw >= mix_.update + mix_.cancel) return create();
  const uint32_t slot = live_[below(static_cast<uint32_t>(live_.size()))];
  return draw < mix_.update ? update(slot) : cancel(slot);
}

void OrderGenerator::forEachOpen(const OrderVisitor& visit) const {
  std::ranges::for_each(hotOrders_, visit);
  for (const uint32_t slot : live_) visit(orders_[slot]);
}

// This multiplies, because a division would take a third of the generator's time.
uint32_t OrderGenerator::below(uint32_t bound) {
  return static_cast<uint32_t>((random_.next() >> 32U) * bound >> 32U);
}

OrderEvent OrderGenerator::create() {
  const auto slot = static_cast<uint32_t>((lastKey_ + 1) % kOpenOrders);
  Order& order = orders_[slot];
  if (order.itemCount > 0) {
    if (settled_) settled_(order);
    close(slot);
  }
  places_[slot] = static_cast<uint32_t>(live_.size());
  live_.push_back(slot);
  return fillIn(order);
}

OrderEvent OrderGenerator::fillIn(Order& order) {
  order.key = ++lastKey_;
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
  return {EventType::Create, number_, &order, order.items()};
}

// The item is moved to the end, from where it is easily removed.
OrderItem& OrderGenerator::pickItem(Order& order) {
  before_ = order;
  OrderItem& item = order.slots.at(order.itemCount - 1);
  std::swap(item, order.slots.at(below(order.itemCount)));
  item.event = number_;
  return item;
}

// The new quantity always differs from the old one.
void OrderGenerator::changeQuantity(OrderItem& item) {
  item.quantity = static_cast<uint8_t>(1 + (item.quantity + below(kMostQuantity - 1)) % kMostQuantity);
}

OrderEvent OrderGenerator::updateHotKey() {
  Order& order = hotOrders_[hotUpdates_++ % hotOrders_.size()];
  OrderItem& item = pickItem(order);
  changeQuantity(item);
  return {EventType::Update, number_, &order, {&item, 1}, &before_};
}

OrderEvent OrderGenerator::update(uint32_t slot) {
  Order& order = orders_[slot];
  OrderItem& item = pickItem(order);
  if (static_cast<int>(below(100)) >= mix_.remove) {
    changeQuantity(item);
  } else {
    item.quantity = 0;
    if (--order.itemCount == 0) close(slot);
  }
  return {EventType::Update, number_, &order, {&item, 1}, &before_};
}

OrderEvent OrderGenerator::cancel(uint32_t slot) {
  Order& order = orders_[slot];
  before_ = order;
  const std::span items(order.slots.data(), order.itemCount);
  for (OrderItem& item : items) {
    item.event = number_;
    item.quantity = 0;
  }
  close(slot);
  return {EventType::Cancel, number_, &order, items, &before_};
}

void OrderGenerator::close(uint32_t slot) {
  orders_[slot].itemCount = 0;
  places_[live_.back()] = places_[slot];
  live_[places_[slot]] = live_.back();
  live_.pop_back();
}

}  // namespace limno
