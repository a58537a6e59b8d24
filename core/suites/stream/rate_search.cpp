#include "suites/stream/rate_search.h"

#include <algorithm>
#include <cmath>

#include "suites/stream/keys.h"

namespace limno {
namespace {

uint64_t toThreeDigits(double rate) {
  uint64_t unit = 1;
  while (rate >= 1000 * static_cast<double>(unit)) unit *= 10;
  return std::llround(rate / static_cast<double>(unit)) * unit;
}

}  // namespace

std::optional<uint64_t> RateSearch::next() const {
  if (held_ == 0 && missed_ == 0) return first_;
  if (missed_ == 0)
    return held_ < kHighestRate ? std::optional(std::min<uint64_t>(2 * held_, kHighestRate)) : std::nullopt;
  if (held_ == 0)
    return missed_ / 2 >= std::max<uint64_t>(1, first_ / kDeepestCut) ? std::optional(missed_ / 2)
                                                                      : std::nullopt;
  const uint64_t between = toThreeDigits(std::sqrt(static_cast<double>(held_ * missed_)));
  const bool isClose = missed_ * 100 <= held_ * (100 + precision_);
  return isClose || between <= held_ || between >= missed_ ? std::nullopt : std::optional(between);
}

}  // namespace limno
