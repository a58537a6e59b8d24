#pragma once

#include <cmath>
#include <span>

namespace limno {

// All values must be above 0.
inline double geometricMean(std::span<const double> values) {
  double sum = 0;
  for (const double value : values) sum += std::log(value);
  return values.size() == 1 ? values.front() : std::exp(sum / static_cast<double>(values.size()));
}

}  // namespace limno
