#include "stream/lineorder_state.h"

#include <fmt/format.h>

#include <algorithm>

#include "text/strings.h"

// A row's hash is the square of a weighted sum of its values, modulo a prime. Without the square, values that
// changed rows would go unseen.
namespace limno {
namespace {

constexpr uint64_t kPrime = 2'147'483'647;
constexpr size_t kHashedColumns = 19;  // all but the ingest time

// Below 2^20, so that the sum fits in 63 bits.
constexpr auto kWeights = [] {
  std::array<uint64_t, kHashedColumns> weights{};
  uint64_t weight = 1;
  for (uint64_t& each : weights) each = weight = weight * 48'271 % 1'048'573;
  return weights;
}();

// It tells all priorities apart, and all ship modes.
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
  for (size_t i = 0; i < kHashedColumns; ++i) sum += values.at(i) % kPrime * kWeights.at(i);
  sum %= kPrime;
  return sum * sum % kPrime;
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

std::string lineorderStateSql() {
  std::vector<std::string> terms;
  for (size_t i = 0; i < kHashedColumns; ++i) {
    const auto& [name, type] = lineorderColumns().at(i);
    const std::string number =
        type.kind == ColumnType::Kind::Varchar ? fmt::format("ascii({0}) * 32 + length({0})", name) : name;
    terms.push_back(fmt::format("CAST({} AS bigint) % {} * {}", number, kPrime, kWeights.at(i)));
  }
  return fmt::format(
      "SELECT slot, count(*), count(DISTINCT row_key), CAST(sum(mix * mix % {0}) AS bigint) FROM (SELECT "
      "lo_orderkey % {1} AS slot, lo_orderkey * {2} + lo_linenumber AS row_key, ({3}) % {0} AS mix FROM "
      "lineorder) AS mixed GROUP BY slot",
      kPrime, LineorderState::kBuckets, kMostOrderItems + 1, joined(terms, " + "));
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
