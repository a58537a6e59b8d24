#pragma once

#include <cstdint>
#include <optional>

namespace limno {

// A RateSearch doubles or halves a rate until one is sustained and one is not, and then narrows the gap.
class RateSearch {
 public:
  // The search gives up below the first rate divided by this number.
  static constexpr uint64_t kDeepestCut = 16;

  RateSearch(uint64_t first, int precisionPercent) : first_(first), precision_(precisionPercent) {}

  // Returns the next rate to try, or nothing once the search is done.
  std::optional<uint64_t> next() const;
  void tell(uint64_t rate, bool sustained) { (sustained ? held_ : missed_) = rate; }

  // Returns 0 if no rate was sustained.
  uint64_t highestHeld() const { return held_; }

 private:
  uint64_t first_;
  int precision_;
  uint64_t held_ = 0;
  uint64_t missed_ = 0;
};

}  // namespace limno
