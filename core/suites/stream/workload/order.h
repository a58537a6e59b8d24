#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "capabilities/lineorder.h"
#include "suites/stream/keys.h"
#include "suites/stream/workload/star_schema.h"

namespace limno {

static_assert(2 * kMostAverageItems - 1 <= kMostOrderItems);

// An OrderItem and its Order together make one row of lineorder.
struct OrderItem {
  uint64_t event;  // the number of the last event that changed it
  uint32_t part;
  uint32_t supplier;
  uint16_t commitDay;
  uint8_t line;      // from 1
  uint8_t quantity;  // 0: it is gone
  uint8_t discount;
  uint8_t tax;
  uint8_t shipMode;

  uint32_t extendedPrice() const { return quantity * partPrice(part); }
  uint32_t revenue() const { return extendedPrice() * (100U - discount) / 100; }
  uint32_t supplyCost() const { return partPrice(part) * 6 / 10; }
};

struct Order {
  uint64_t key;
  uint32_t customer;
  uint32_t totalPrice;  // as it was first ordered
  uint16_t day;
  uint8_t priority;
  uint8_t itemCount;
  std::array<OrderItem, kMostOrderItems> slots;

  std::span<const OrderItem> items() const { return {slots.data(), itemCount}; }
};

enum class EventType : uint8_t { Create, Update, Cancel };

constexpr std::string_view eventTypeName(EventType type) {
  return std::array<std::string_view, 3>{"create", "update", "cancel"}.at(static_cast<size_t>(type));
}

// An OrderEvent points into its generator, and is valid until the generator's next event.
struct OrderEvent {
  EventType type;
  uint64_t number;  // from 0
  const Order* order;
  std::span<const OrderItem> items;  // those that it touches, as they are after it
  const Order* before = nullptr;     // the order as it was, unless it is new
};

// One order's events all go to one partition, and so stay in order.
inline size_t partitionOf(const OrderEvent& event, size_t partitions) {
  return event.order->key % partitions;
}

}  // namespace limno
