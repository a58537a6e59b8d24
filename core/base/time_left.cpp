#include "base/time_left.h"

namespace limno {

std::optional<double> TimeLeft::update(std::optional<double> fraction, double now) {
  constexpr double kJitter = 0.05;  // parallel tasks report a little out of order
  if (fraction && (!lastFraction_ || *fraction < *lastFraction_ - kJitter)) {
    firstFraction_ = *fraction;
    firstTime_ = now;
  }
  lastFraction_ = fraction;
  if (!fraction) return std::nullopt;
  const double gained = *fraction - firstFraction_;
  if (gained < 0.02 || now - firstTime_ < 1) return std::nullopt;
  return (now - firstTime_) / gained * (1 - *fraction);
}

}  // namespace limno
