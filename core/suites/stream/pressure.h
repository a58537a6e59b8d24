#pragma once

#include <optional>

#include "harness/timing/latencies.h"
#include "suites/stream/workload/schedule.h"

namespace limno {

// A PressureGauge tells whether waits build up over a stream, from their medians in its third and its last
// quarter. docs/stream.md has the rule.
class PressureGauge {
 public:
  explicit PressureGauge(const EventSchedule& schedule) : schedule_(schedule) {}

  void add(int64_t due, double wait);

  // These return the median wait in the third and in the last quarter, or nothing if none was due then.
  std::optional<double> before() const;
  std::optional<double> atEnd() const;
  bool isBehind(const StreamConfig& config) const;

 private:
  EventSchedule schedule_;
  Latencies before_;
  Latencies atEnd_;
};

}  // namespace limno
