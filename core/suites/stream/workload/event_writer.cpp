#include "suites/stream/workload/event_writer.h"

#include <fmt/compile.h>

namespace limno {
namespace {

// This is well above the size that an event's head, or one item, can reach.
constexpr size_t kBytesAPart = 400;

}  // namespace

EventWriter::EventWriter() : buffer_((kMostOrderItems + 1) * kBytesAPart), dateKeys_(kCalendarDays) {
  for (uint32_t day = 0; day < kCalendarDays; ++day) dateKeys_[day] = dateKey(day);
}

std::string_view EventWriter::json(const OrderEvent& event, int64_t time) {
  const Order& order = *event.order;
  char* end = fmt::format_to(
      buffer_.data(),
      FMT_COMPILE(R"({{"type":"{}","event":{},"time":{},"orderkey":{},"custkey":{},"orderdate":{},)"
                  R"("orderpriority":"{}","shippriority":0,"ordtotalprice":{},"items":[)"),
      eventTypeName(event.type), event.number, time, order.key, order.customer, dateKeys_[order.day],
      priorityName(order.priority), order.totalPrice);
  for (const OrderItem& item : event.items) {
    end = fmt::format_to(
        end,
        FMT_COMPILE(
            R"({{"linenumber":{},"partkey":{},"suppkey":{},"quantity":{},"extendedprice":{},)"
            R"("discount":{},"revenue":{},"supplycost":{},"tax":{},"commitdate":{},"shipmode":"{}"}},)"),
        item.line, item.part, item.supplier, item.quantity, item.extendedPrice(), item.discount,
        item.revenue(), item.supplyCost(), item.tax, dateKeys_[item.commitDay], shipModeName(item.shipMode));
  }
  end = fmt::format_to(end - 1, FMT_COMPILE("]}}"));
  return {buffer_.data(), end};
}

}  // namespace limno
