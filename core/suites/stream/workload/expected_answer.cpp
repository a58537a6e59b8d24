#include "suites/stream/workload/expected_answer.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace limno {

struct Oracle {
  using Items = std::span<const OrderItem>;
  using Numbers = std::array<double, 4>;

  std::string_view query;
  size_t columns;
  // `items` holds the order's items within the query's window, and is never empty.
  void (*collect)(const Order& order, Items items, std::vector<Contribution>& out);
  std::string (*label)(uint64_t key);
  Numbers (*numbers)(uint64_t key, const AnswerGroup& group);
  bool takesExtremes = false;
  std::optional<size_t> descendingColumn;
  std::optional<size_t> countColumn;
};

namespace {

using Items = Oracle::Items;
using Numbers = Oracle::Numbers;
using Contributions = std::vector<Contribution>;

constexpr unsigned kHalf = 32;

uint64_t pairOf(uint32_t first, uint32_t second) {
  return uint64_t{first} << kHalf | second;
}

uint32_t firstOfPair(uint64_t pair) {
  return static_cast<uint32_t>(pair >> kHalf);
}

uint32_t secondOfPair(uint64_t pair) {
  return static_cast<uint32_t>(pair);
}

double meanOf(const AnswerGroup& group) {
  return static_cast<double>(group.sum) / static_cast<double>(group.count);
}

double leastOf(const AnswerGroup& group) {
  return static_cast<double>(std::ranges::find_if(group.countsByValue, std::identity()) -
                             group.countsByValue.begin());
}

double greatestOf(const AnswerGroup& group) {
  const auto& counts = group.countsByValue;
  return static_cast<double>(counts.rend() - std::find_if(counts.rbegin(), counts.rend(), std::identity()) -
                             1);
}

uint32_t deliveryDays(const Order& order, const OrderItem& item) {
  return item.commitDay - order.day;
}

std::string keyLabel(uint64_t key) {
  return std::to_string(key);
}

std::string cityLabel(uint64_t city) {
  return cityName(static_cast<uint32_t>(city));
}

constexpr std::array kOracles{
    Oracle{"q1",
           2,
           [](const Order&, Items items, Contributions& out) {
             for (const OrderItem& item : items) out.push_back({item.part, 1});
           },
           keyLabel,
           [](uint64_t part, const AnswerGroup& group) {
             return Numbers{static_cast<double>(part), static_cast<double>(group.count)};
           },
           false,
           {},
           1},
    Oracle{
        "q2", 3,
        [](const Order&, Items items, Contributions& out) {
          for (const OrderItem& item : items)
            out.push_back({pairOf(item.supplier, partCategory(item.part)), item.discount});
        },
        [](uint64_t key) { return fmt::format("{}|{}", firstOfPair(key), categoryName(secondOfPair(key))); },
        [](uint64_t key, const AnswerGroup& group) {
          return Numbers{static_cast<double>(firstOfPair(key)), 0, meanOf(group)};
        }},
    Oracle{"q3", 2,
           [](const Order& order, Items items, Contributions& out) {
             out.push_back({order.customer, 0});
             for (const OrderItem& item : items) out.back().value += item.extendedPrice();
           },
           keyLabel,
           [](uint64_t customer, const AnswerGroup& group) {
             return Numbers{static_cast<double>(customer), meanOf(group)};
           }},
    Oracle{"q4", 4,
           [](const Order& order, Items items, Contributions& out) {
             const uint32_t city = customerCity(order.customer);
             for (const OrderItem& item : items) out.push_back({city, deliveryDays(order, item)});
           },
           cityLabel,
           [](uint64_t, const AnswerGroup& group) {
             return Numbers{0, leastOf(group), greatestOf(group), meanOf(group)};
           },
           true},
    Oracle{"q5",
           3,
           [](const Order& order, Items, Contributions& out) {
             out.push_back({pairOf(customerCity(order.customer) / kCitiesANation, order.priority), 1});
           },
           [](uint64_t key) {
             return fmt::format("{}|{}", nationName(firstOfPair(key)), priorityName(secondOfPair(key)));
           },
           [](uint64_t, const AnswerGroup& group) { return Numbers{0, 0, static_cast<double>(group.count)}; },
           false,
           {},
           2},
    Oracle{"q6", 2,
           [](const Order& order, Items items, Contributions& out) {
             const uint32_t city = customerCity(order.customer);
             for (const OrderItem& item : items) {
               if (supplierCity(item.supplier) == city) out.push_back({city, deliveryDays(order, item)});
             }
           },
           cityLabel, [](uint64_t, const AnswerGroup& group) { return Numbers{0, greatestOf(group)}; }, true,
           1}};

}  // namespace

bool ExpectedAnswer::knows(std::string_view query) {
  return std::ranges::count(kOracles, query, &Oracle::query) > 0;
}

ExpectedAnswer::ExpectedAnswer(const DueQuery& query, const EventSchedule& schedule)
    : oracle_(std::ranges::find(kOracles, query.name, &Oracle::query)),
      firstEvent_(schedule.dueAt(query.since - 1)),
      digest_{{0, std::vector<double>(oracle_->columns), std::vector<double>(oracle_->columns)},
              oracle_->descendingColumn} {}

void ExpectedAnswer::collect(const Order& order, int times, Contributions& contributions) const {
  Items items = order.items();
  const auto isRecent = [&](const OrderItem& item) { return item.event >= firstEvent_; };
  if (std::ranges::none_of(items, isRecent)) return;
  const size_t first = contributions.size();
  if (std::ranges::all_of(items, isRecent)) {
    oracle_->collect(order, items, contributions);
  } else {
    std::array<OrderItem, kMostOrderItems> recent{};
    items = {recent.begin(), std::ranges::copy_if(items, recent.begin(), isRecent).out};
    oracle_->collect(order, items, contributions);
  }
  for (Contribution& contribution : std::span(contributions).subspan(first)) contribution.times = times;
}

void ExpectedAnswer::add(const Contribution& contribution) {
  const auto [key, value, times] = contribution;
  AnswerGroup& group = groups_[key];
  if (group.isInTotals) {
    countInTotals(key, group, -1);
    group.isInTotals = false;
    changed_.push_back(key);
  }
  group.count += times;
  group.sum += int64_t{times} * value;
  if (!oracle_->takesExtremes) return;
  if (value >= group.countsByValue.size()) group.countsByValue.resize(value + 1);
  group.countsByValue[value] += times;
}

const ExpectedDigest& ExpectedAnswer::digest() {
  for (const uint64_t key : changed_) {
    AnswerGroup& group = groups_.at(key);
    if (group.weight == 0) group.weight = weightOfRow(oracle_->label(key));
    countInTotals(key, group, 1);
    group.isInTotals = true;
  }
  changed_.clear();
  return digest_;
}

int64_t ExpectedAnswer::countOf(uint64_t group) const {
  const auto found = groups_.find(group);
  return found == groups_.end() ? 0 : found->second.count;
}

std::optional<size_t> ExpectedAnswer::countColumn() const {
  return oracle_->countColumn;
}

void ExpectedAnswer::countInTotals(uint64_t key, const AnswerGroup& group, int times) {
  if (group.count == 0) return;
  ResultDigest& totals = digest_.totals;
  totals.rows = times > 0 ? totals.rows + 1 : totals.rows - 1;
  const Numbers numbers = oracle_->numbers(key, group);
  for (size_t column = 0; column < oracle_->columns; ++column) {
    totals.sums[column] += times * numbers.at(column);
    totals.weightedSums[column] += times * numbers.at(column) * group.weight;
  }
}

}  // namespace limno
