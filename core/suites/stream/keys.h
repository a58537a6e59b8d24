#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <vector>

#include "harness/plan/key.h"
#include "harness/plan/plan.h"

namespace limno {

constexpr const char* kStreamSuite = "stream";
constexpr size_t kDefaultRate = 2500;
constexpr size_t kHighestRate = 10'000'000;
constexpr double kLongestStream = 86'400;
constexpr double kLargestStarScale = 1000;
constexpr int kMostAverageItems = 8;
constexpr int kMostPartitions = 1024;
constexpr int kMostReplicas = 32;
constexpr int kMostEventsBetweenQueries = 1'000'000'000;
constexpr int kMostHotKeys = 10'000;
constexpr const char* kPostgresSource = "postgres";
constexpr const char* kFixedRate = "fixed";
constexpr const char* kFindRate = "find-rate";

// EventMix gives the odds of each kind of event, in percent. The remaining events create orders.
struct EventMix {
  int update = 10;
  int cancel = 5;
  int remove = 20;  // of the updates
  int items = 3;    // of a new order, on average

  bool operator==(const EventMix&) const = default;
};

// These few orders change all the time, beside the events of the mix.
struct HotKeys {
  int count = 0;
  int rate = 100;  // changes a second, of each

  bool operator==(const HotKeys&) const = default;
};

// Each failure is at so many seconds from the start of every measured stream.
struct FailureConfig {
  std::vector<size_t> jobKills;
  std::vector<size_t> brokerRestarts;

  bool operator==(const FailureConfig&) const = default;
};

struct QueryTiming {
  double every = 5;     // seconds; 0: never
  int everyEvents = 0;  // if above 0, in place of that
  double minutes = 1;   // how far back it looks

  bool operator==(const QueryTiming&) const = default;
};

struct BrokerConfig {
  std::string address;  // empty: a private one
  bool usesTls = false;
  std::string certificate;
  std::string mechanism;  // empty: plain, if there is a login
  std::string user;
  std::string password;  // always a ${VARIABLE}, so that no saved plan holds it
  int partitions = 0;    // 0: one a core
  int replication = 1;

  bool operator==(const BrokerConfig&) const = default;
};

// StreamConfig is the part of a plan that only the stream suite has. The rates are the plan's scales, and
// times are in seconds.
struct StreamConfig {
  bool findsRate = false;
  double duration = 120;
  double warmupDuration = 20;
  double batchWindow = 1;
  double checkpointInterval = 5;
  double maxDelay = 10;
  int precision = 10;  // percent
  double scaleFactor = 1;
  std::string dump;    // an absolute folder
  std::string source;  // empty: the generator
  EventMix events;
  HotKeys hotKeys;
  FailureConfig failures;
  QueryTiming timing;
  std::vector<std::string> only;
  std::map<std::string, QueryTiming> ownTimings;  // by query
  BrokerConfig broker;

  bool hasSourceDatabase() const { return source == kPostgresSource; }
  const QueryTiming& timingOf(const std::string& query) const {
    return ownTimings.contains(query) ? ownTimings.at(query) : timing;
  }

  bool operator==(const StreamConfig&) const = default;
};

void refuseDataKeys(const TomlTable& table, Plan& plan);
void checkRateAndWindow(const TomlTable& table, Plan& plan);
void checkEventMix(const TomlTable& table, Plan& plan);
void checkFailureKeys(const TomlTable& table, Plan& plan);
void checkBrokerAddress(const std::string& address);
void checkBrokerPassword(const std::string& password);
void checkBrokerKeys(const TomlTable& table, Plan& plan);
void settleCommonTiming(const TomlTable& table, Plan& plan);
Key::Custom modeKey(bool& findsRate);
Key::Custom ownTimingsKey(Plan& plan);

inline std::vector<Key> timingKeys(QueryTiming& timing) {
  return {{.name = "every",
           .value = &timing.every,
           .range = {0, kLongestStream},
           .isWritten = timing.everyEvents == 0,
           .help = "The seconds between two sendings of each [query](stream.md#queries); 0 is never.",
           .title = phrase("Every (s)"),
           .tip = phrase("Each query is sent at this interval; 0 sends none")},
          {.name = "every_events",
           .value = &timing.everyEvents,
           .range = {1, kMostEventsBetweenQueries},
           .isWritten = timing.everyEvents > 0,
           .help = phrase("That interval in events, in place of `every`."),
           .byDefault = "by time",
           .title = phrase("Or every (events)"),
           .placeholder = phrase("By time")},
          {.name = "minutes",
           .value = &timing.minutes,
           .range = aboveZeroUpTo(kLongestStream / 60),
           .help = phrase("How far back the queries look."),
           .title = phrase("Over the last (min)")}};
}

inline std::vector<KeyTable> streamKeys(Plan& plan) {
  constexpr Key::Range kPercent{0, 100};
  auto& config = plan.config<StreamConfig>();
  std::vector<Key> queryKeys = timingKeys(config.timing);
  queryKeys.push_back({.name = "only",
                       .value = &config.only,
                       .help = phrase("The names of the queries to send."),
                       .byDefault = "all",
                       .title = phrase("Only"),
                       .placeholder = phrase("All; or such as q1, q4")});
  return {
      {.keys = {{.name = "source"},
                {.name = "dataset"},
                {.name = "scales"},
                {.name = "rate",
                 .value = &plan.scales,
                 .range = {1, kHighestRate},
                 .help = "Events a second, or a list of rates.",
                 .title = phrase("Events per second"),
                 .tip = phrase("Several rates, as in 1000, 2500, are measured one after another")}},
       .before = refuseDataKeys},
      {.keys = {{.name = "mode",
                 .value = modeKey(config.findsRate),
                 .help = "`\"find-rate\"` [searches](stream.md#backpressure) for the highest sustained rate, "
                         "starting from `rate`."},
                {.name = "duration",
                 .value = &config.duration,
                 .range = {1, kLongestStream},
                 .help = phrase("Seconds of a measured stream."),
                 .title = phrase("Duration (s)")},
                {.name = "warmup_duration",
                 .value = &config.warmupDuration,
                 .range = {1, kLongestStream},
                 .help = phrase("Seconds of a warm-up stream."),
                 .title = phrase("Warm-up (s)")},
                {.name = "batch_window",
                 .value = &config.batchWindow,
                 .range = {0.01, 3600},
                 .help = phrase("Seconds between commits."),
                 .title = phrase("Batch window (s)")},
                {.name = "checkpoint_interval",
                 .value = &config.checkpointInterval,
                 .range = {0.1, 3600},
                 .help = phrase("Seconds between [checkpoints](recovery.md#guarantees), where a job does not "
                                "take one with each commit."),
                 .title = phrase("Checkpoint every (s)")},
                {.name = "max_delay",
                 .value = &config.maxDelay,
                 .range = aboveZeroUpTo(kLongestStream),
                 .help = "The median delay, in seconds, above which a system counts as behind.",
                 .title = phrase("Longest delay (s)"),
                 .tip = phrase(
                     "A median delay above this counts as backpressure, as does one that keeps growing")},
                {.name = "precision",
                 .value = &config.precision,
                 .range = {1, 100},
                 .help = phrase("A search ends within this percent of the highest rate."),
                 .title = phrase("To within (%)")},
                {.name = "scale_factor",
                 .value = &config.scaleFactor,
                 .range = aboveZeroUpTo(kLargestStarScale),
                 .help = phrase("The size of the dimension tables. At 1, they have 30,000 customers, 2,000 "
                                "suppliers and 200,000 parts."),
                 .title = phrase("Scale factor")},
                {.name = "dump",
                 .value = &config.dump,
                 .kind = Key::Kind::Path,
                 .isReviewed = true,
                 .help = phrase("A folder for each row's times. Each stream gets a new file there."),
                 .title = phrase("Each row's times to"),
                 .placeholder = phrase("Nowhere; or a folder for CSV files")}},
       .after = checkRateAndWindow},
      {.name = "events",
       .keys =
           {{.name = "source",
             .value = &config.source,
             .choices = {"generator", kPostgresSource},
             .help = phrase("With `postgres`, the events are transactions in a private database, whose [log "
                            "is captured](change-capture.md)."),
             .byDefault = "`\"generator\"`",
             .title = phrase("Source")},
            {.name = "hot_keys",
             .value = &config.hotKeys.count,
             .range = {0, kMostHotKeys},
             .isWritten = config.hotKeys.count > 0,
             .help = phrase("How many orders [change all the time](stream.md#events)."),
             .title = phrase("Hot keys"),
             .placeholder = phrase("None")},
            {.name = "hot_rate",
             .value = &config.hotKeys.rate,
             .range = {1, kHighestRate},
             .isWritten = config.hotKeys.count > 0,
             .help = phrase("How often each of them changes in a second."),
             .title = phrase("Each changes (per s)")},
            {.name = "update",
             .value = &config.events.update,
             .range = kPercent,
             .help = phrase("The percent of the events that update an order."),
             .title = phrase("Updates (%)")},
            {.name = "cancel",
             .value = &config.events.cancel,
             .range = kPercent,
             .help = phrase(
                 "The percent that cancel one. The other events create orders, and must be more than these."),
             .title = phrase("Cancellations (%)")},
            {.name = "remove",
             .value = &config.events.remove,
             .range = kPercent,
             .help = phrase("The percent of the updates that remove an item."),
             .title = phrase("Of those, removals (%)")},
            {.name = "items",
             .value = &config.events.items,
             .range = {1, kMostAverageItems},
             .help = phrase("A new order's items on average, up to 8."),
             .title = phrase("Items an order")}},
       .after = checkEventMix},
      {.name = "failures",
       .keys = {{.name = "kill_job",
                 .value = &config.failures.jobKills,
                 .range = {1, kLongestStream},
                 .isSorted = true,
                 .isWritten = !config.failures.jobKills.empty(),
                 .help = phrase("When to [kill the job](recovery.md), in seconds from the start of a stream: "
                                "one moment, or a list."),
                 .byDefault = "never",
                 .title = phrase("Kill the job at (s)"),
                 .placeholder = phrase("Never; or such as 30, 90")},
                {.name = "restart_broker",
                 .value = &config.failures.brokerRestarts,
                 .range = {1, kLongestStream},
                 .isSorted = true,
                 .isWritten = !config.failures.brokerRestarts.empty(),
                 .help = phrase("When to kill the private broker and start it again."),
                 .byDefault = "never",
                 .title = phrase("Restart the broker at (s)"),
                 .placeholder = phrase("Never; or such as 30, 90")}},
       .after = checkFailureKeys},
      {.name = "broker",
       .keys = {{.name = "address",
                 .value = &config.broker.address,
                 .check = checkBrokerAddress,
                 .isReviewed = true,
                 .help = phrase("Your Kafka brokers as `host:port`, with commas between several."),
                 .byDefault = "a private one",
                 .title = phrase("Brokers"),
                 .placeholder = phrase("A private one; or host:port")},
                {.name = "tls",
                 .value = &config.broker.usesTls,
                 .isWritten = config.broker.usesTls,
                 .help =
                     phrase("Whether they [speak TLS](stream.md#kafka). The private broker then does too."),
                 .title = phrase("Use TLS")},
                {.name = "certificate",
                 .value = &config.broker.certificate,
                 .kind = Key::Kind::Path,
                 .help = phrase("The file of a certificate to trust."),
                 .byDefault = "the system's",
                 .title = phrase("Certificate to trust"),
                 .placeholder = phrase("The system's")},
                {.name = "mechanism",
                 .value = &config.broker.mechanism,
                 .choices = {"plain", "scram-sha-256", "scram-sha-512"},
                 .help = phrase("How to log in with SASL, to the private broker too."),
                 .byDefault = "`\"plain\"`",
                 .title = phrase("SASL mechanism")},
                {.name = "user",
                 .value = &config.broker.user,
                 .help = phrase("Your name on those brokers."),
                 .title = phrase("User"),
                 .placeholder = phrase("None")},
                {.name = "password",
                 .value = &config.broker.password,
                 .check = checkBrokerPassword,
                 .isReviewed = true,
                 .help = phrase("The environment variable that holds that user's password, as in "
                                "`\"${{KAFKA_PASSWORD}}\"`."),
                 .title = phrase("Password"),
                 .placeholder = phrase("A variable, as in ${{NAME}}")},
                {.name = "partitions",
                 .value = &config.broker.partitions,
                 .range = {0, kMostPartitions},
                 .help = phrase(
                     "The partitions of the topics; 0 is one a core. Spark and Flink read a partition on "
                     "one thread."),
                 .title = phrase("Partitions"),
                 .placeholder = phrase("One a core")},
                {.name = "replication",
                 .value = &config.broker.replication,
                 .range = {1, kMostReplicas},
                 .help = phrase("The replicas of each partition."),
                 .title = phrase("Replication")}},
       .after = checkBrokerKeys},
      {.name = "queries", .keys = queryKeys, .after = settleCommonTiming},
      {.keys = {{.name = "query",
                 .value = ownTimingsKey(plan),
                 .help = "Each `[[query]]` has one query's `name`, with its own `every`, `every_events` or "
                         "`minutes`."}}}};
}

}  // namespace limno
