#pragma once

#include <functional>

#include "base/clock.h"

namespace limno {

using Clock = std::function<double()>;

double timeOnce(const std::function<void()>& work, const Clock& clock = steadySeconds);

struct BatchTime {
  double seconds;  // for one call
  int calls;       // how many calls were averaged
};

// Times the work. If it takes under a millisecond, it is run again in a batch of about two milliseconds,
// which evens out the clock's resolution.
BatchTime timeInBatch(const std::function<void()>& work, const Clock& clock = steadySeconds);

// Works like timeInBatch(), for work that times itself and returns its seconds.
BatchTime meanOfBatch(const std::function<double()>& timedWork, const Clock& clock = steadySeconds);

}  // namespace limno
