#include "suites/stream/workload/schedule.h"

#include <algorithm>
#include <chrono>
#include <cmath>

#include "suites/stream/workload/expected_answer.h"

namespace limno {
namespace {

constexpr uint64_t kMicrosASecond = 1'000'000;

// Checking an answer costs Limno a pass over its window, and the system a pass over its result.
int64_t turnsToACheck(const QueryTiming& timing, double interval, const EventSchedule& events) {
  constexpr double kEventsToGoOver = 1e7;
  const double window = static_cast<double>(events.rate) * std::min(events.duration, 60 * timing.minutes);
  const double checks = std::clamp(kEventsToGoOver / window, 3.0, 30.0);
  return static_cast<int64_t>(std::ceil(events.duration / interval / checks));
}

}  // namespace

int64_t nowMicros() {
  return std::chrono::duration_cast<std::chrono::microseconds>(
             std::chrono::system_clock::now().time_since_epoch())
      .count();
}

int64_t microsOf(double seconds) {
  return std::llround(seconds * kMicrosASecond);
}

double secondsOf(int64_t micros) {
  return static_cast<double>(micros) / kMicrosASecond;
}

uint64_t EventSchedule::events() const {
  return std::max<uint64_t>(1, std::llround(duration * static_cast<double>(rate)));
}

int64_t EventSchedule::timeOf(uint64_t event) const {
  return start + static_cast<int64_t>(event * kMicrosASecond / rate);
}

uint64_t EventSchedule::dueAt(int64_t moment) const {
  if (moment < start) return 0;
  const auto passed = static_cast<uint64_t>(std::min(moment - start, microsOf(duration))) + 1;
  return std::min(events(), (passed * rate + kMicrosASecond - 1) / kMicrosASecond);
}

DueQuery queryAt(int64_t time, const std::string& name, const StreamConfig& config) {
  return {name, time, time - microsOf(60 * config.timingOf(name).minutes)};
}

QuerySchedule::QuerySchedule(const std::vector<std::string>& names, const StreamConfig& config,
                             EventSchedule events)
    : config_(config) {
  for (int64_t place = 0; place < std::ssize(names); ++place) {
    const QueryTiming& timing = config.timingOf(names[place]);
    const double seconds =
        timing.everyEvents > 0 ? timing.everyEvents / static_cast<double>(events.rate) : timing.every;
    const int64_t interval = std::max<int64_t>(1, microsOf(seconds));
    if (seconds > 0)
      turns_.push_back({names[place], interval, events.start + interval * (place + 1) / std::ssize(names),
                        ExpectedAnswer::knows(names[place]) ? turnsToACheck(timing, seconds, events) : 0});
  }
}

std::optional<DueQuery> QuerySchedule::take(int64_t moment) {
  const auto first = std::ranges::min_element(turns_, {}, &Turn::next);
  if (first == turns_.end() || first->next > moment) return {};
  DueQuery query = queryAt(first->next, first->name, config_);
  ++first->taken;
  query.isChecked = first->turnsToACheck > 0 && first->taken % first->turnsToACheck == 0;
  first->next += first->interval;
  return query;
}

}  // namespace limno
