#include <gmock/gmock.h>

#include "suites/stream/keys.h"
#include "suites/stream/pending_events.h"
#include "suites/stream/rate_search.h"
#include "suites/stream/workload/order_generator.h"

namespace limno {
namespace {

using testing::ElementsAre;

TEST(EventSchedule, EachEventIsDueAtItsOwnTime) {
  for (const uint64_t rate : {1, 3, 2500, 999'983}) {
    const EventSchedule schedule{1'800'000'000'000'000, rate, 7};
    for (const uint64_t event : {uint64_t{0}, rate, 2 * rate + 1, 7 * rate - 1}) {
      EXPECT_EQ(schedule.dueAt(schedule.timeOf(event)), event + 1);
      EXPECT_EQ(schedule.dueAt(schedule.timeOf(event) - 1), event);
    }
    EXPECT_EQ(schedule.dueAt(schedule.start + microsOf(1e7)), 7 * rate);
  }
}

TEST(QuerySchedule, EachQueryKeepsItsOwnInterval) {
  const StreamConfig config{
      .timing = {.every = 3},
      .ownTimings = {{"counted", {.everyEvents = 450, .minutes = 0.05}}, {"off", {.every = 0}}}};
  QuerySchedule schedule({"timed", "counted", "off"}, config, {0, 100, 60});
  std::vector<std::tuple<std::string, double, double>> turns;
  while (const auto query = schedule.take(microsOf(7.5)))
    turns.emplace_back(query->name, secondsOf(query->time), secondsOf(query->since));
  using testing::FieldsAre;
  EXPECT_THAT(turns,
              ElementsAre(FieldsAre("timed", 1, -59), FieldsAre("counted", 3, 0), FieldsAre("timed", 4, -56),
                          FieldsAre("timed", 7, -53), FieldsAre("counted", 7.5, 4.5)));
}

std::vector<uint64_t> numbersOf(const std::optional<std::vector<SentEvent>>& events) {
  std::vector<uint64_t> numbers;
  for (const SentEvent& event : events.value()) numbers.push_back(event.number);
  return numbers;
}

TEST(PendingEvents, CountsEachEventOnceInAnyOrderOfCommits) {
  OrderGenerator generator({}, 1, 1000);
  PendingEvents pending(2);
  for (const int partition : {0, 1, 0}) pending.addEvent(partition, generator.next());
  const uint64_t query = pending.addQuery({"q", microsOf(2.5)});
  pending.addEvent(0, generator.next());

  EXPECT_FALSE(pending.commit(0, 0, 4));
  EXPECT_FALSE(pending.commit(2, 0, 0));
  EXPECT_THAT(numbersOf(pending.commit(0, 1, 3)), ElementsAre(2, 3));
  EXPECT_EQ(pending.oldestOpenEvent(), 0);
  EXPECT_THAT(numbersOf(pending.commit(0, 0, 3)), ElementsAre(0));
  EXPECT_THAT(numbersOf(pending.commit(0, 0, 3)), ElementsAre());
  EXPECT_EQ(pending.openEvents(), 1);
  EXPECT_THAT(numbersOf(pending.commit(1, 0, 0)), ElementsAre(1));
  EXPECT_FALSE(pending.oldestWaitingQuery());
  pending.addQuery({"next", 77});
  EXPECT_EQ(pending.oldestWaitingQuery(), 77);
  EXPECT_EQ(pending.answer(query).value().name, "q");
  EXPECT_FALSE(pending.answer(query));
  EXPECT_FALSE(pending.oldestOpenEvent());
}

RateSearch searched(uint64_t first, uint64_t limit) {
  RateSearch search(first, 10);
  for (int tries = 0; const auto rate = search.next(); ++tries) {
    if (tries > 30) throw std::logic_error("it does not end");
    search.tell(*rate, *rate <= limit);
  }
  return search;
}

TEST(RateSearch, EndsCloseBelowTheLimit) {
  for (const uint64_t limit : {200, 2499, 2500, 7777, 123'456}) {
    const RateSearch search = searched(2500, limit);
    EXPECT_LE(search.highestHeld(), limit);
    EXPECT_GT(search.highestHeld() * 11, limit * 10);
  }
  EXPECT_EQ(searched(1, 3).highestHeld(), 3);
  EXPECT_EQ(searched(1, 0).highestHeld(), 0);
  EXPECT_EQ(searched(2500, 100).highestHeld(), 0);
  EXPECT_EQ(searched(2500, kHighestRate).highestHeld(), kHighestRate);
}

}  // namespace
}  // namespace limno
