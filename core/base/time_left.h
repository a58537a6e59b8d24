#pragma once

#include <optional>

namespace limno {

// Guesses the time that is left from how fast a fraction has risen since it last started over.
class TimeLeft {
 public:
  // Nothing while there is too little to go by.
  std::optional<double> update(std::optional<double> fraction, double now);

 private:
  std::optional<double> lastFraction_;
  double firstFraction_ = 0;
  double firstTime_ = 0;
};

}  // namespace limno
