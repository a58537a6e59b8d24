#include "suites/stream/workload/expected_end.h"

#include <boost/unordered/unordered_flat_map.hpp>

#include <algorithm>
#include <cmath>
#include <iterator>

#include "suites/stream/workload/order_generator.h"

namespace limno {
namespace {

struct Group {
  double count = 0;
  double sum = 0;
  double least = 0;
  double most = 0;

  void add(double value) {
    least = count == 0 ? value : std::min(least, value);
    most = std::max(most, value);
    sum += value;
    ++count;
  }
  double mean() const { return sum / count; }
};

using Groups = boost::unordered_flat_map<uint64_t, Group>;
using Items = std::span<const OrderItem>;

// An Oracle works out one query of resources/engines/stream/queries.sql in C++.
struct Oracle {
  std::string_view query;
  // `items` holds the order's items within the query's window, and is never empty.
  void (*add)(const Order& order, Items items, Groups& groups);
  std::vector<double> (*row)(uint64_t key, const Group& group);
};

constexpr unsigned kHalf = 32;

uint64_t pairOf(uint32_t first, uint32_t second) {
  return uint64_t{first} << kHalf | second;
}

constexpr std::array kOracles{
    Oracle{"q1",
           [](const Order&, Items items, Groups& groups) {
             for (const OrderItem& item : items) groups[item.part].add(1);
           },
           [](uint64_t part, const Group& group) {
             return std::vector{static_cast<double>(part), group.count};
           }},
    Oracle{"q2",
           [](const Order&, Items items, Groups& groups) {
             for (const OrderItem& item : items)
               groups[pairOf(item.supplier, partCategory(item.part))].add(item.discount);
           },
           [](uint64_t key, const Group& group) {
             return std::vector{static_cast<double>(key >> kHalf), 0.0, group.mean()};
           }},
    Oracle{"q3",
           [](const Order& order, Items items, Groups& groups) {
             double price = 0;
             for (const OrderItem& item : items) price += item.extendedPrice();
             groups[order.customer].add(price);
           },
           [](uint64_t customer, const Group& group) {
             return std::vector{static_cast<double>(customer), group.mean()};
           }},
    Oracle{
        "q4",
        [](const Order& order, Items items, Groups& groups) {
          for (const OrderItem& item : items)
            groups[customerCity(order.customer)].add(item.commitDay - order.day);
        },
        [](uint64_t, const Group& group) { return std::vector{0.0, group.least, group.most, group.mean()}; }},
    Oracle{"q5",
           [](const Order& order, Items, Groups& groups) {
             groups[pairOf(customerCity(order.customer) / kCitiesANation, order.priority)].add(1);
           },
           [](uint64_t, const Group& group) { return std::vector{0.0, 0.0, group.count}; }},
    Oracle{"q6",
           [](const Order& order, Items items, Groups& groups) {
             const uint32_t city = customerCity(order.customer);
             for (const OrderItem& item : items) {
               if (supplierCity(item.supplier) == city) groups[city].add(item.commitDay - order.day);
             }
           },
           [](uint64_t, const Group& group) { return std::vector{0.0, group.most}; }}};

struct Answering {
  const Oracle* oracle;
  int64_t since;
  Groups groups;

  ResultDigest digest() const {
    ResultDigest digest{groups.size()};
    for (const auto& [key, group] : groups) {
      const std::vector<double> row = oracle->row(key, group);
      digest.sums.resize(row.size());
      std::ranges::transform(digest.sums, row, digest.sums.begin(), std::plus<>());
    }
    return digest;
  }
};

}  // namespace

bool ResultDigest::matches(const ResultDigest& other) const {
  const auto near = [](double a, double b) {
    return std::abs(a - b) <= 1e-10 * std::max(std::abs(a), std::abs(b));
  };
  return rows == other.rows && (rows == 0 || std::ranges::equal(sums, other.sums, near));
}

ExpectedEnd expectedEnd(const StreamConfig& config, uint64_t seed, const EventSchedule& schedule,
                        uint64_t events, const std::vector<DueQuery>& queries, const Job& job) {
  std::vector<Answering> answering;
  for (const DueQuery& query : queries) {
    const auto* const oracle = std::ranges::find(kOracles, query.name, &Oracle::query);
    if (oracle != kOracles.end()) answering.push_back({oracle, query.since});
  }
  ExpectedEnd end;
  std::vector<OrderItem> recent;
  const auto count = [&](const Order& order) {
    end.state.add(order, schedule);
    for (Answering& query : answering) {
      recent.clear();
      std::ranges::copy_if(order.items(), std::back_inserter(recent),
                           [&](const OrderItem& item) { return schedule.timeOf(item.event) >= query.since; });
      if (!recent.empty()) query.oracle->add(order, recent, query.groups);
    }
  };
  OrderGenerator generator(config.events, StarSizes(config.scaleFactor), seed, count);
  for (uint64_t event = 0; event < events; ++event) {
    if (event % 65'536 == 0) job.checkpoint();
    generator.next();
  }
  generator.forEachOpen(count);
  for (const Answering& query : answering) end.answers[std::string(query.oracle->query)] = query.digest();
  return end;
}

}  // namespace limno
