#include <atomic>
#include <set>

#include "harness/timing/schedules.h"
#include "support/files.h"

namespace limno {
namespace {

TEST(Concurrency, EndsTheRoundAndTimesOnlyTheAsking) {
  double now = 0;
  std::vector<size_t> asked;
  const ConcurrentClient client{[&](size_t query) {
                                  asked.push_back(query);
                                  now += 1.0 + static_cast<double>(query);
                                },
                                [&](size_t) { now += 10; }};
  const ConcurrentTimes times = runClients({client}, sharedCycle(1, 3, 30), 1, {}, [&] { return now; });
  EXPECT_THAT(asked, testing::ElementsAre(0, 1, 2, 0, 1, 2));
  EXPECT_EQ(times.latencies.count(), 6U);
  EXPECT_NEAR(times.latencies.percentile(33), 1, 0.005);
  EXPECT_NEAR(times.latencies.percentile(50), 2, 0.01);
  EXPECT_EQ(times.latencies.percentile(99), 3);
  EXPECT_EQ(times.seconds, 62);
}

TEST(Concurrency, RunsItsClientsAtOnce) {
  std::atomic<int> arrived = 0;
  std::vector<ConcurrentClient> clients(4);
  for (ConcurrentClient& client : clients) {
    client = {[&](size_t) {
                for (++arrived; arrived < 4;) sleepSeconds(0.001);
              },
              [](size_t) {}};
  }
  EXPECT_GE(runClients(clients, sharedCycle(4, 2, 0), 1).latencies.count(), 4U);
}

TEST(Concurrency, OneFailureStopsAll) {
  const ConcurrentClient sound{[](size_t) {}, [](size_t) {}};
  const ConcurrentClient failing{[](size_t) { throw DeadlinePassed(); }, [](size_t) {}};
  EXPECT_THROW(runClients({sound, failing, sound}, sharedCycle(3, 2, 1e6), 1), DeadlinePassed);
}

TEST(Concurrency, EachClientHasAnOrderOfItsOwnAndEndsItsPass) {
  const Schedule schedule = ownOrders(8, {{0}, {1}, {2}, {3}, {4}, {5, 6}}, 10, 1);
  std::set<std::vector<size_t>> orders;
  for (size_t client = 0; client < 8; ++client) {
    std::vector<size_t> order;
    for (double elapsed = 0; const auto next = schedule(client, elapsed); elapsed += 5)
      order.push_back(std::min<size_t>(next->query, 5));
    EXPECT_THAT(order, testing::UnorderedElementsAre(0, 1, 2, 3, 4, 5));
    orders.insert(order);
  }
  EXPECT_EQ(orders.size(), 8);
}

TEST(Concurrency, AnArrivalsLatencyCountsFromItsSchedule) {
  double now = 0;
  const ConcurrentClient slow{[&](size_t) { now += 3; }, [](size_t) {}};
  const auto run = [&](double mostDelay) {
    return runClients({slow}, fixedArrivals(1, {{0}, {1}}, 3, mostDelay, 1), 1, {}, [&] { return now; });
  };
  // The four are due at 0, 1, 2 and 3, and answered at 3, 6, 9 and 12.
  const ConcurrentTimes times = run(60);
  EXPECT_EQ(times.latencies.count(), 4);
  EXPECT_NEAR(times.latencies.percentile(50), 5, 0.03);
  EXPECT_EQ(times.latencies.slowest(), 9);
  EXPECT_THROW(run(5), FellBehind);
}

}  // namespace
}  // namespace limno
