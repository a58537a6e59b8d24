#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace limno {

constexpr size_t kDefaultRate = 2500;
constexpr size_t kHighestRate = 10'000'000;
constexpr double kLongestStream = 86'400;
constexpr double kLargestStarScale = 1000;
constexpr int kMostAverageItems = 8;
constexpr int kMostPartitions = 1024;
constexpr int kMostReplicas = 32;
constexpr int kMostEventsBetweenQueries = 1'000'000'000;
constexpr const char* kFixedRate = "fixed";
constexpr const char* kFindRate = "find-rate";

// The odds of an order's steps, in percent of the events. The other events create orders.
struct EventMix {
  int update = 10;
  int cancel = 5;
  int remove = 20;  // of the updates
  int items = 3;    // of a new order, on average

  bool operator==(const EventMix&) const = default;
};

struct QueryTiming {
  double every = 5;     // seconds; 0: never
  int everyEvents = 0;  // if above 0, in place of that
  double minutes = 1;   // how far back it looks

  bool operator==(const QueryTiming&) const = default;
};

struct BrokerRecipe {
  std::string address;  // empty: a private one
  int partitions = 0;   // 0: one a core
  int replication = 1;

  bool operator==(const BrokerRecipe&) const = default;
};

// What the stream suite sends. docs/stream.md describes each field under its TOML key. Times are in seconds.
struct StreamRecipe {
  bool findsRate = false;
  double duration = 120;
  double warmupDuration = 20;
  double batchWindow = 1;
  double maxDelay = 10;
  int precision = 10;  // percent
  double scaleFactor = 1;
  std::string dump;  // an absolute folder
  EventMix events;
  QueryTiming timing;
  std::vector<std::string> only;
  std::map<std::string, QueryTiming> ownTimings;  // by query
  BrokerRecipe broker;

  const QueryTiming& timingOf(const std::string& query) const {
    return ownTimings.contains(query) ? ownTimings.at(query) : timing;
  }

  bool operator==(const StreamRecipe&) const = default;
};

}  // namespace limno
