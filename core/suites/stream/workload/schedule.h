#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "suites/stream/keys.h"

// When events and queries are due. A moment is in microseconds since 1970, as systems report them.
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
  // How many are due up to and at that moment.
  uint64_t dueAt(int64_t moment) const;
};

struct DueQuery {
  std::string name;
  int64_t time = 0;
  int64_t since = 0;  // the earliest event time that it covers
};

DueQuery queryAt(int64_t time, const std::string& name, const StreamConfig& config);

// Each query at its own interval. Their first turns are spread, so that they don't all come at once.
class QuerySchedule {
 public:
  // The config must outlive it.
  QuerySchedule(const std::vector<std::string>& names, const StreamConfig& config, EventSchedule events);

  // The earliest that is due by that moment, and has not been taken.
  std::optional<DueQuery> take(int64_t moment);

 private:
  struct Turn {
    std::string name;
    int64_t interval;
    int64_t next;
  };

  const StreamConfig& config_;
  std::vector<Turn> turns_;
};

}  // namespace limno
