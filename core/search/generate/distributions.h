#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <iterator>
#include <string_view>
#include <vector>

#include "base/random.h"

// These draws come out the same on every platform.
namespace limno {

// Returns the random stream that decides the traits of one numbered thing, so that they need not be stored.
Random streamFor(uint64_t seed, std::string_view purpose, uint64_t number);

inline bool drawChance(Random& random, double probability) {
  return random.unit() < probability;
}

template <class Items>
const auto& drawItem(Random& random, const Items& items) {
  return items[random.below(std::size(items))];
}

// Returns a number in [0, bound). Low numbers are likelier: the first quarter gets half of the draws.
size_t drawEarly(Random& random, size_t bound);

// Returns the number of failures before the first success.
uint64_t drawGeometric(Random& random, double mean);

// Weighted draws indexes in proportion to their weights.
class Weighted {
 public:
  explicit Weighted(std::vector<double> weights);
  // Gives each number from 1 to `most` its weight. The number 0 is never drawn.
  static Weighted oneTo(size_t most, const std::function<double(double)>& weightOf);

  size_t size() const { return sums_.size(); }
  size_t draw(Random& random) const { return drawBelow(random, size()); }
  // Draws as if there were only the first `bound` weights.
  size_t drawBelow(Random& random, size_t bound) const;

 private:
  std::vector<double> sums_;
};

// Zipf draws ranks from 0 with no upper end, so that new ones keep turning up. Frequency falls as a power of
// the rank, and each stretch of ranks has its own exponent.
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
