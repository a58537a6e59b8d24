// This benchmark holds each of Limno's parts of a stream against the rate of the fastest system, DuckDB.

#include <fmt/format.h>

#include "base/clock.h"
#include "base/paths.h"
#include "base/units.h"
#include "capabilities/source_database.h"
#include "harness/driver.h"
#include "harness/plan/plan_file.h"
#include "harness/timing/timing.h"
#include "run/runner.h"
#include "suites/stream/brokers.h"
#include "suites/stream/capture/source_inlet.h"
#include "suites/stream/kafka/topics.h"
#include "suites/stream/meter.h"
#include "suites/stream/metrics.h"
#include "suites/stream/sender.h"
#include "suites/stream/validate/mid_stream_check.h"
#include "suites/stream/validate/state_search.h"
#include "suites/stream/workload/expected_end.h"

namespace limno {
namespace {

constexpr int kPartitions = 2;
constexpr uint64_t kSeed = 1;
constexpr double kTarget = 5;

std::vector<std::string> allQueries() {
  return {"q1", "q2", "q3", "q4", "q5", "q6"};
}

// This inlet accepts each message at once, so that only Limno's own work is left.
class InstantInlet : public Inlet {
 public:
  explicit InstantInlet(Listener delivered) : delivered_(std::move(delivered)) {}

  bool send(int /*partition*/, std::string_view /*key*/, std::string_view /*value*/, int64_t tag) override {
    delivered_(tag);
    return true;
  }
  void poll() override {}
  bool isIdle() const override { return true; }

 private:
  Listener delivered_;
};

// Returns the events a second that DuckDB takes in when it is given more than it can.
double rateOfDuckDb(const std::string& folder, const std::string& keys) {
  const Plan plan = parsePlan("suite = 'stream'\nwarmups = 0\nduration = 8\nmax_delay = 1.5\n" + keys,
                              joinPath(folder, "plan.toml"));
  for (const Sample& sample : runToItsEnd(Workspace(joinPath(folder, "workspace")), plan, {}, {}).samples) {
    if (sample.metric == kThroughput && sample.status == Status::Ok && sample.value < plan.scales.front())
      return *sample.value;
  }
  throw std::runtime_error("DuckDB's stream has failed, or was too slow to show its limit");
}

// Sends events that are all due, while this thread books and times their commits as a stream does.
double rateOfSender(const Inlet::Opener& openInlet, uint64_t events) {
  constexpr uint64_t kEventsACommit = 10'000;
  const StreamConfig config;
  const EventSchedule schedule{nowMicros() - microsOf(1), events, 1};
  PendingEvents pending(kPartitions);
  StreamMeter meter({}, schedule, config);
  Sender sender(openInlet, config, kSeed, pending);
  return static_cast<double>(events) / timeOnce([&] {
           sender.start(schedule, {});
           std::array<uint64_t, kPartitions> offsets{};
           do {
             sleepSeconds(0.01);
             for (int partition = 0; partition < kPartitions; ++partition) {
               uint64_t& next = offsets.at(partition);
               while (const auto committed = pending.commit(partition, next, next + kEventsACommit - 1)) {
                 const int64_t now = nowMicros();
                 for (const SentEvent& event : *committed)
                   meter.addEvent(event.number, event.rows(), now, now);
                 next += kEventsACommit;
               }
             }
           } while (sender.isRunning());
         });
}

double rateIntoKafka(const std::string& folder) {
  const BrokerConfig config{.partitions = kPartitions};
  const Brokers brokers(config, joinPath(folder, "kafka"), {});
  double rate = 0;
  // The first pass warms the broker up.
  for (int pass = 0; pass < 2; ++pass) {
    const OwnTopics topics(brokers.ownAccess(), config, brokers.folder(), {});
    rate = rateOfSender(
        [&](Inlet::Listener delivered) {
          return std::make_unique<KafkaProducer>(brokers.ownAccess(), topics.input(), 50,
                                                 std::move(delivered));
        },
        2'000'000);
  }
  return rate;
}

double rateIntoSource() {
  const Job job;
  const auto source = startFrom<SourceDatabase>(firstOffer(SourceDatabase::kCapability), {}, "", job);
  return rateOfSender(
      [&](Inlet::Listener delivered) {
        return std::make_unique<SourceInlet>(*source, job, std::move(delivered));
      },
      100'000);
}

// Returns the answer of a system that has committed every event before the query.
AnswerMessage rightAnswer(const DueQuery& query, const StreamConfig& config, const EventSchedule& schedule) {
  const ExpectedEnd state = expectedEnd(config, kSeed, schedule, schedule.dueAt(query.time), {query}, {});
  return {.start = query.time + 1, .end = query.time + 2, .digest = state.answers.at(query.name).totals};
}

// Times all the checks of a minute's stream at that rate, with the default queries.
double rateOfChecks(uint64_t rate) {
  const StreamConfig config;
  const EventSchedule schedule{0, rate, 60};
  MidStreamCheck answers(kPartitions);
  QuerySchedule queries(allQueries(), config, schedule);
  while (const std::optional<DueQuery> query = queries.take(microsOf(schedule.duration))) {
    const uint64_t events = schedule.dueAt(query->time);
    answers.addCommit(query->time, Frontier(kPartitions, events));
    if (query->isChecked) answers.addAnswer(*query, rightAnswer(*query, config, schedule), events);
  }
  std::vector<DueQuery> lastQueries;
  std::ranges::transform(allQueries(), std::back_inserter(lastQueries), [&](const std::string& name) {
    return queryAt(microsOf(schedule.duration), name, config);
  });
  return static_cast<double>(schedule.events()) / timeOnce([&] {
           expectedEnd(config, kSeed, schedule, schedule.events(), lastQueries, {});
           for (const auto& [query, result] : answers.judge(config, kSeed, schedule, {})) {
             if (result.right == 0 || !result.fault.empty())
               throw std::logic_error(query + " was not found right");
           }
         });
}

std::string ratioCell(double rate, double peer) {
  return fmt::format(fmt::runtime(rate >= kTarget * peer ? "{:.1f}×" : "**{:.1f}×**"), rate / peer);
}

void compare() {
  const ScratchFolder folder(makeTemporaryFolder());
  const double usual = rateOfDuckDb(folder.path(), "rate = 300000");
  const double bare = rateOfDuckDb(folder.path(), "rate = 400000\nqueries.every = 0");
  fmt::print("| Part | Events/s | To DuckDB, at {}/s | Without queries, at {}/s |\n|---|--:|--:|--:|\n",
             formatCount(std::llround(usual)), formatCount(std::llround(bare)));
  const auto printRow = [&](const char* part, double rate) {
    fmt::print("| {} | {} | {} | {} |\n", part, formatCount(std::llround(rate)), ratioCell(rate, usual),
               ratioCell(rate, bare));
  };
  const auto openInstantInlet = [](Inlet::Listener delivered) {
    return std::make_unique<InstantInlet>(std::move(delivered));
  };
  printRow("The sender and its bookkeeping", rateOfSender(openInstantInlet, 10'000'000));
  printRow("The same into the private broker", rateIntoKafka(folder.path()));
  printRow("All checks, after the stream", rateOfChecks(std::llround(usual)));
  printRow("The sender into the source database", rateIntoSource());
}

}  // namespace
}  // namespace limno

int main() try { limno::compare(); } catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
