#pragma once

#include <optional>

namespace limno {

// Estimates the time left from how fast a progress fraction has risen since it last started over.
class TimeLeft {
 public:
  // Returns the seconds left, or nothing while there is too little progress to estimate from.
  std::optional<double> update(std::optional<double> fraction, double now);

 private:
  std::optional<double> lastFraction_;
  double firstFraction_ = 0;
  double firstTime_ = 0;
};

}  // namespace limno
