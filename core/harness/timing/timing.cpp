#include "harness/timing/timing.h"

#include <algorithm>
#include <cmath>

namespace limno {

double timeOnce(const std::function<void()>& work, const Clock& clock) {
  const double start = clock();
  work();
  return clock() - start;
}

BatchTime timeInBatch(const std::function<void()>& work, const Clock& clock) {
  constexpr double kLongEnough = 1e-3;
  constexpr double kMostCalls = 10'000;
  const double first = timeOnce(work, clock);
  if (first >= kLongEnough) return {first, 1};
  const auto calls =
      static_cast<int>(std::ceil(2 * kLongEnough / std::max(first, 2 * kLongEnough / kMostCalls)));
  const auto batch = [&] {
    for (int call = 0; call < calls; ++call) work();
  };
  return {timeOnce(batch, clock) / calls, calls};
}

}  // namespace limno
