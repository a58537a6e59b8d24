#include "harness/timing/concurrency.h"

#include <atomic>

#include "support/files.h"

namespace limno {
namespace {

TEST(Load, EndsTheRoundAndTimesOnlyTheAsking) {
  double now = 0;
  std::vector<size_t> asked;
  const ConcurrentClient client{[&](size_t query) {
                                  asked.push_back(query);
                                  now += 1.0 + static_cast<double>(query);
                                },
                                [&](size_t) { now += 10; }};
  const ConcurrentTimes times = runClients({client}, 3, 30, 1, [&] { return now; });
  EXPECT_THAT(asked, testing::ElementsAre(0, 1, 2, 0, 1, 2));
  EXPECT_EQ(times.latencies.count(), 6U);
  EXPECT_NEAR(times.latencies.percentile(33), 1, 0.005);
  EXPECT_NEAR(times.latencies.percentile(50), 2, 0.01);
  EXPECT_EQ(times.latencies.percentile(99), 3);
  EXPECT_EQ(times.seconds, 62);
}

TEST(Load, RunsItsClientsAtOnce) {
  std::atomic<int> arrived = 0;
  std::vector<ConcurrentClient> clients(4);
  for (ConcurrentClient& client : clients) {
    client = {[&](size_t) {
                for (++arrived; arrived < 4;) sleepSeconds(0.001);
              },
              [](size_t) {}};
  }
  EXPECT_GE(runClients(clients, 2, 0, 1).latencies.count(), 4U);
}

TEST(Load, OneFailureStopsAll) {
  const ConcurrentClient sound{[](size_t) {}, [](size_t) {}};
  const ConcurrentClient failing{[](size_t) { throw DeadlinePassed(); }, [](size_t) {}};
  EXPECT_THROW(runClients({sound, failing, sound}, 2, 1e6, 1), DeadlinePassed);
}

}  // namespace
}  // namespace limno
