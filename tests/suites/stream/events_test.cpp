#include <gmock/gmock.h>

#include <set>

#include "base/json.h"
#include "capabilities/lineorder.h"
#include "suites/stream/workload/event_writer.h"
#include "suites/stream/workload/expected_end.h"
#include "suites/stream/workload/order_generator.h"

namespace limno {
namespace {

std::string streamText(uint64_t seed) {
  OrderGenerator generator({}, seed, 1000);
  EventWriter writer;
  std::string text;
  for (int event = 0; event < 500; ++event) text += writer.json(generator.next(), event);
  return text;
}

TEST(OrderEvents, AreTheSameForTheSameSeed) {
  EXPECT_EQ(streamText(1), streamText(1));
  EXPECT_NE(streamText(1), streamText(2));
  // Runs are compared on the strength of this.
  EXPECT_EQ(hashText(hashBytes(streamText(1))), "a49441e1129c3c86");
}

// A book has each live order's quantities, by line.
using Book = std::map<uint64_t, std::map<int, int>>;

void follow(const OrderEvent& event, Book& book) {
  const uint64_t key = event.order->key;
  ASSERT_EQ(book.contains(key), event.type != EventType::Create);
  ASSERT_FALSE(event.items.empty());
  std::map<int, int>& lines = book[key];
  for (const OrderItem& item : event.items) {
    ASSERT_EQ(lines.contains(item.line), event.type != EventType::Create);
    ASSERT_NE(lines[item.line], item.quantity);
    lines[item.line] = item.quantity;
    if (item.quantity == 0) lines.erase(item.line);
  }
  ASSERT_TRUE(event.type != EventType::Cancel || lines.empty());
  ASSERT_TRUE(event.type != EventType::Update || event.items.size() == 1);
  if (lines.empty()) book.erase(key);
}

TEST(OrderEvents, NameOnlyLiveOrdersAndEndInTheExpectedRows) {
  // The first outruns the open orders; in the second, orders die faster than they are made.
  for (const auto& [mix, events] :
       {std::pair{EventMix{10, 5, 20, 1}, 90'000}, {{30, 69, 100, 8}, 5000}, {{90, 0, 0, 3}, 5000}}) {
    const StreamConfig config{.scaleFactor = 0.001, .events = mix};
    OrderGenerator generator(config, 7, 1);
    Book book;
    for (int event = 0; event < events; ++event) ASSERT_NO_FATAL_FAILURE(follow(generator.next(), book));
    uint64_t rows = 0;
    for (const auto& [key, lines] : book) rows += lines.size();
    EXPECT_EQ(expectedEnd(config, 7, {}, events, {}, {}).state.rows(), rows);
  }
}

TEST(OrderEvents, FollowThePlansOdds) {
  OrderGenerator generator({.events = {30, 10, 50, 4}}, 3, 1000);
  std::map<std::string_view, double> counts;
  for (int i = 0; i < 20'000; ++i) {
    const OrderEvent event = generator.next();
    ++counts[eventTypeName(event.type)];
    if (event.type == EventType::Create) counts["items"] += static_cast<double>(event.items.size());
    if (event.type == EventType::Update && event.items.front().quantity == 0) ++counts["remove"];
  }
  EXPECT_NEAR(counts["update"], 6000, 200);
  EXPECT_NEAR(counts["cancel"], 2000, 150);
  EXPECT_NEAR(counts["remove"], 3000, 200);
  EXPECT_NEAR(counts["items"] / counts["create"], 4, 0.1);
}

TEST(OrderEvents, ChangeEachHotKeyAtItsRateAndKeepItAlive) {
  constexpr uint64_t kRate = 1000;
  const StreamConfig config{.scaleFactor = 0.01, .events = {40, 20, 100, 1}, .hotKeys = {3, 70}};
  OrderGenerator generator(config, 5, kRate);
  Book book;
  std::map<uint64_t, int> changes;
  for (uint64_t number = 0; number < 11 * kRate; ++number) {
    const OrderEvent event = generator.next();
    ASSERT_NO_FATAL_FAILURE(follow(event, book));
    if (number >= kRate && event.order->key <= 3) ++changes[event.order->key];
  }
  EXPECT_THAT(changes, testing::ElementsAre(std::pair(1, 700), std::pair(2, 700), std::pair(3, 700)));
  uint64_t rows = 0;
  for (const auto& [key, lines] : book) rows += lines.size();
  EXPECT_EQ(expectedEnd(config, 5, {0, kRate, 11}, 11 * kRate, {}, {}).state.rows(), rows);
}

TEST(OrderEvents, AreJsonWithEveryColumnAndNoPartTwice) {
  for (const double scaleFactor : {0.0001, kLargestStarScale}) {
    OrderGenerator generator({.scaleFactor = scaleFactor, .events = {.items = kMostAverageItems}}, 1, 1000);
    EventWriter writer;
    for (int i = 0; i < 100; ++i) {
      const Json event = Json::parse(writer.json(generator.next(), 1'800'000'000'000'000));
      std::set<int> parts;
      for (Json row : event["items"]) {
        row.update(event);
        row.update({{"eventtime", event["time"]}, {"ingesttime", 0}});
        for (const Column& column : lineorderColumns())
          ASSERT_TRUE(row.contains(column.name.substr(3))) << column.name;
        ASSERT_GT(row["commitdate"].get<int>(), row["orderdate"].get<int>());
        ASSERT_TRUE(parts.insert(row["partkey"].get<int>()).second);
      }
    }
  }
}

TEST(StarSchema, HasTheBenchmarksSizes) {
  EXPECT_EQ(StarSizes(1).parts, 200'000);
  EXPECT_EQ(StarSizes(10).parts, 800'000);
  EXPECT_EQ(StarSizes(10).customers, 300'000);
  EXPECT_EQ(StarSizes(10).suppliers, 20'000);
  EXPECT_EQ(dateKey(59), 19920229);
  EXPECT_EQ(dateKey(kCalendarDays - 1), 19981231);
}

TEST(LineorderState, SeesValuesThatChangedRows) {
  Order order{.key = 1, .itemCount = 2};
  order.slots = {{{.line = 1, .quantity = 1, .tax = 2}, {.line = 2, .quantity = 1, .tax = 5}}};
  LineorderState before;
  before.add(order, {});
  std::swap(order.slots[0].tax, order.slots[1].tax);
  LineorderState after;
  after.add(order, {});
  EXPECT_NE(before, after);
}

}  // namespace
}  // namespace limno
