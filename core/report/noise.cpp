#include "report/noise.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace limno {
namespace {

auto stepOf(const Change& change) {
  return std::tie(change.key.setup, change.key.step, change.key.group, change.key.x, change.key.metric);
}

}  // namespace

double estimateDrift(const std::vector<Change>& changes) {
  std::map<decltype(stepOf(changes.front())), std::vector<double>> logRatios;
  for (const Change& change : changes) {
    if (change.ratio && change.unit == "s")
      logRatios[stepOf(change)].push_back(std::log(change.ratio->value));
  }
  // Neither measure lets a regression hide itself: one ignores a trend, and the other looks only at gains.
  std::vector<double> kinks;
  std::vector<double> gains{0, 0};
  for (const auto& [step, values] : logRatios) {
    for (size_t i = 1; i + 1 < values.size(); ++i)
      kinks.push_back(std::abs(values[i] - (values[i - 1] + values[i + 1]) / 2));
    const double usualGain = std::min(median(values), 0.0);
    for (const double value : values) gains.push_back(usualGain - value);
  }
  std::ranges::sort(gains, std::greater<>());
  // One kink or one gain may be a real change.
  constexpr double kMostDrift = 0.7;
  return std::min(kMostDrift, std::expm1(std::max(kinks.size() < 3 ? 0 : 5 * median(kinks), 4 * gains[1])));
}

double leastClearChange(const Change& change) {
  const double base = change.base.value_or(1);
  if (change.unit == "s") return std::max(0.05, 2e-6 / base);
  if (change.isTimed()) return 0.05;
  if (change.key.metric == "memory") return std::max(0.10, 8e6 / base);
  return 0.01;
}

bool holdsAtLargestScales(const Change& change, const std::vector<Change>& changes, double share) {
  const auto agrees = [&](const Change& other) {
    return change.ratio->value > 1 ? other.ratio->low > 1 + share : other.ratio->high < 1 / (1 + share);
  };
  size_t inARow = 0;
  for (const Change& other : changes) {
    if (other.ratio && stepOf(other) == stepOf(change)) inARow = agrees(other) ? inARow + 1 : 0;
  }
  return inARow >= 3 && agrees(change);
}

}  // namespace limno
