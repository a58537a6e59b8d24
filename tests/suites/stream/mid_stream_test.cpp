#include <gmock/gmock.h>

#include "base/random.h"
#include "suites/stream/validate/mid_stream_check.h"
#include "suites/stream/validate/state_search.h"
#include "suites/stream/workload/order_generator.h"

namespace limno {
namespace {

class MidStreamAnswers : public testing::Test {
 protected:
  static constexpr uint64_t kSeed = 9;

  // Returns the answer to q1 in that state, from a plain table of the rows.
  ResultDigest answerAt(const Frontier& frontier) const {
    std::map<std::pair<uint64_t, int>, OrderItem> table;
    OrderGenerator generator(config, kSeed, schedule.rate);
    for (uint64_t number = 0; number < std::ranges::max(frontier); ++number) {
      const OrderEvent event = generator.next();
      if (number >= frontier[partitionOf(event, frontier.size())]) continue;
      for (const OrderItem& item : event.items) table[{event.order->key, item.line}] = item;
    }
    std::map<uint32_t, double> orders;
    for (const auto& [key, item] : table) {
      if (item.quantity > 0 && schedule.timeOf(item.event) >= query.since) ++orders[item.part];
    }
    ResultDigest digest{orders.size(), {0, 0}, {0, 0}, {0, 0}};
    for (const auto& [part, count] : orders) {
      const double weight = weightOfRow(std::to_string(part));
      digest.sums = {digest.sums[0] + part, digest.sums[1] + count};
      digest.weightedSums = {digest.weightedSums[0] + weight * part, digest.weightedSums[1] + weight * count};
    }
    return digest;
  }

  // The answer begins when 100 events are committed, and ends when 160 are sent.
  MidStreamResult judge(const ResultDigest& digest, bool hasDoubts = false, size_t partitions = 2) const {
    MidStreamCheck check(partitions);
    check.addCommit(microsOf(0.6), Frontier(partitions, 50));
    check.addCommit(microsOf(1.1), Frontier(partitions, 100));
    check.addAnswer(query, {.start = microsOf(1.2), .end = microsOf(1.6), .digest = digest}, 160);
    check.addCommit(microsOf(2.1), Frontier(partitions, 200));
    if (hasDoubts) check.giveBenefitOfDoubt();
    return check.judge(config, kSeed, schedule, {}).at("q1");
  }

  const StreamConfig config{.scaleFactor = 0.01, .events = {40, 15, 30, 2}, .hotKeys = {1, 10}};
  const EventSchedule schedule{0, 100, 2};
  const DueQuery query{"q1", microsOf(1.1), microsOf(0.3), true};
};

TEST_F(MidStreamAnswers, MayShowAnyStateFromTheCommittedToTheSent) {
  Random random(1, "frontiers");
  for (int tries = 0; tries < 30; ++tries) {
    const Frontier frontier{100 + random.next() % 61, 100 + random.next() % 61};
    EXPECT_EQ(judge(answerAt(frontier)).right, 1) << frontier[0] << ' ' << frontier[1];
  }
}

TEST_F(MidStreamAnswers, AreWrongIfStaleOrFromTheFuture) {
  for (const Frontier& frontier : {Frontier{50, 50}, {90, 130}, {200, 200}})
    EXPECT_THAT(judge(answerAt(frontier)).fault, testing::HasSubstr("fits no state"));
}

TEST_F(MidStreamAnswers, AreWrongIfAValueIsInTheWrongRow) {
  ResultDigest swapped = answerAt({100, 100});
  ++swapped.weightedSums[1];
  EXPECT_THAT(judge(swapped).fault, testing::HasSubstr("fits no state"));
  swapped.weightedSums.clear();
  EXPECT_THAT(judge(swapped), testing::FieldsAre(1, 0, false, ""));
}

TEST_F(MidStreamAnswers, AreHeldAgainstBoundsIfTheStatesAreTooManyToTry) {
  constexpr size_t kPartitions = 64;
  for (const ResultDigest& digest : {answerAt({50}), answerAt({200}), ResultDigest()})
    EXPECT_THAT(judge(digest, false, kPartitions).fault, testing::HasSubstr("fits no state"));
  Random random(2, "frontiers");
  for (int tries = 0; tries < 10; ++tries) {
    Frontier frontier(kPartitions);
    for (uint64_t& next : frontier) next = 100 + random.next() % 61;
    EXPECT_EQ(judge(answerAt(frontier), false, kPartitions).fault, "");
  }
}

TEST_F(MidStreamAnswers, AreUncheckedIfTheStatesAreNotKnown) {
  EXPECT_THAT(judge(answerAt({50, 50}), true), testing::FieldsAre(0, 1, true, ""));
}

}  // namespace
}  // namespace limno
