#pragma once

#include <cstdint>
#include <optional>

namespace limno {

// Doubles or halves a rate until one is sustained and one is not, and then narrows the gap between them.
class RateSearch {
 public:
  // It gives up below this share of the first rate.
  static constexpr uint64_t kDeepestCut = 16;

  RateSearch(uint64_t first, int precisionPercent) : first_(first), precision_(precisionPercent) {}

  // Nothing once it is done.
  std::optional<uint64_t> next() const;
  void tell(uint64_t rate, bool sustained) { (sustained ? held_ : missed_) = rate; }

  // 0 where there is none.
  uint64_t highestHeld() const { return held_; }
  uint64_t lowestMissed() const { return missed_; }

 private:
  uint64_t first_;
  int precision_;
  uint64_t held_ = 0;
  uint64_t missed_ = 0;
};

}  // namespace limno
