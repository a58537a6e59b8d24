#include "suites/stream/pressure.h"

#include <algorithm>

#include "suites/stream/keys.h"

namespace limno {
namespace {

std::optional<double> medianOf(const Latencies& waits) {
  return waits.count() == 0 ? std::nullopt : std::optional(waits.percentile(50));
}

}  // namespace

void PressureGauge::add(int64_t due, double wait) {
  const double share = secondsOf(due - schedule_.start) / schedule_.duration;
  if (share >= 0.5) (share < 0.75 ? before_ : atEnd_).add(wait);
}

std::optional<double> PressureGauge::before() const {
  return medianOf(before_);
}

std::optional<double> PressureGauge::atEnd() const {
  return medianOf(atEnd_);
}

// A wait that grows steadily from the start is 40% longer in the last quarter than in the third. Growth of
// less than a batch window may only reflect where the batches fall.
bool PressureGauge::isBehind(const StreamConfig& config) const {
  constexpr double kMostGrowth = 0.25;
  const double last = atEnd().value_or(0);
  const double earlier = before().value_or(last);
  return last > config.maxDelay || last - earlier > std::max(config.batchWindow, kMostGrowth * earlier);
}

}  // namespace limno
