#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "suites/stream/keys.h"

// This file says when events and queries are due. Moments are microseconds since 1970, as systems report.
namespace limno {

int64_t nowMicros();
int64_t microsOf(double seconds);
double secondsOf(int64_t micros);

struct EventSchedule {
  int64_t start = 0;
  uint64_t rate = 1;  // events a second
  double duration = 0;

  uint64_t events() const;
  int64_t timeOf(uint64_t event) const;
  // Returns how many events are due up to and including that moment.
  uint64_t dueAt(int64_t moment) const;
};

struct DueQuery {
  std::string name;
  int64_t time = 0;
  int64_t since = 0;       // the earliest event time that it covers
  bool isChecked = false;  // in mid-stream
};

DueQuery queryAt(int64_t time, const std::string& name, const StreamConfig& config);

// A QuerySchedule repeats each query at its own interval. First turns are staggered, so they don't coincide.
class QuerySchedule {
 public:
  // The config must outlive the schedule.
  QuerySchedule(const std::vector<std::string>& names, const StreamConfig& config, EventSchedule events);

  // Returns the earliest query that is due by that moment and has not been taken.
  std::optional<DueQuery> take(int64_t moment);

 private:
  struct Turn {
    std::string name;
    int64_t interval;
    int64_t next;
    int64_t turnsToACheck;  // 0: never
    int64_t taken = 0;
  };

  const StreamConfig& config_;
  std::vector<Turn> turns_;
};

}  // namespace limno
