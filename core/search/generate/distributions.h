#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <iterator>
#include <string_view>
#include <vector>

#include "base/random.h"

// Draws that come out the same on every platform.
namespace limno {

// The stream that decides the traits of one numbered thing, so that they need not be stored.
Random streamFor(uint64_t seed, std::string_view purpose, uint64_t number);

inline bool drawChance(Random& random, double probability) {
  return random.unit() < probability;
}

template <class Items>
const auto& drawItem(Random& random, const Items& items) {
  return items[random.below(std::size(items))];
}

// In [0, bound), the early ones likelier: the first quarter gets half of the draws.
size_t drawEarly(Random& random, size_t bound);

// The failures before the first success.
uint64_t drawGeometric(Random& random, double mean);

// Draws indexes in proportion to their weights.
class Weighted {
 public:
  explicit Weighted(std::vector<double> weights);
  // Gives each number from 1 to `most` its weight, and 0 none.
  static Weighted oneTo(size_t most, const std::function<double(double)>& weightOf);

  size_t size() const { return sums_.size(); }
  size_t draw(Random& random) const { return drawBelow(random, size()); }
  // As if only the first `bound` weights were there.
  size_t drawBelow(Random& random, size_t bound) const;

 private:
  std::vector<double> sums_;
};

// Ranks from 0 up without end, so that new ones keep turning up. Frequency falls as a power of the rank, with
// an exponent of its own in each stretch.
class Zipf {
 public:
  struct Stretch {
    size_t end;
    double exponent;
  };

  // `tailExponent` holds after the last stretch, and must be above 1.
  Zipf(const std::vector<Stretch>& stretches, double tailExponent);

  uint64_t draw(Random& random) const;

 private:
  Weighted ranks_;  // the last index stands for the whole tail
  double tailExponent_;
};

}  // namespace limno
