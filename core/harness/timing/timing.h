#pragma once

#include <functional>

#include "base/clock.h"

namespace limno {

using Clock = std::function<double()>;

double timeOnce(const std::function<void()>& work, const Clock& clock = steadySeconds);

struct BatchTime {
  double seconds;  // for one call
  int calls;       // that it is the mean of
};

// Work that takes under a millisecond is run again in a batch of about two, which evens out the clock's
// grain.
BatchTime timeInBatch(const std::function<void()>& work, const Clock& clock = steadySeconds);

}  // namespace limno
