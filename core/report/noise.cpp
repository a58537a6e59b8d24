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
  // Neither measure lets a regression hide itself: one is a median, and the other looks only at gains.
  std::vector<double> deviations;
  double largestLoneGain = 0;
  for (const auto& [step, values] : logRatios) {
    const double usual = median(values);
    for (const double value : values) {
      deviations.push_back(std::abs(value - usual));
      largestLoneGain = std::max(largestLoneGain, std::min(usual, 0.0) - value);
    }
  }
  if (deviations.empty()) return 0;
  // Twice the time is never put down to noise.
  return std::min(1.0, std::expm1(std::max(6 * median(deviations), 3 * largestLoneGain)));
}

double leastClearChange(const Change& change) {
  const double base = change.base.value_or(1);
  if (change.unit == "s") return std::max(0.05, 2e-6 / base);
  if (change.key.metric == "memory") return std::max(0.10, 8e6 / base);
  return 0.01;
}

bool holdsAtEveryScale(const Change& change, const std::vector<Change>& changes, double share) {
  size_t scales = 0;
  for (const Change& other : changes) {
    if (!other.ratio || stepOf(other) != stepOf(change)) continue;
    const bool agrees =
        change.ratio->value > 1 ? other.ratio->low > 1 + share : other.ratio->high < 1 / (1 + share);
    if (!agrees) return false;
    ++scales;
  }
  return scales >= 3;
}

}  // namespace limno
