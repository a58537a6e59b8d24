#pragma once

#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "base/hash.h"

namespace limno {

// Implements SplitMix64. Unlike the standard distributions, it gives the same draws with every library.
class Random {
 public:
  explicit Random(uint64_t seed) : state_(seed) {}
  // Starts an independent stream for one purpose, so that draws for other purposes don't shift it.
  Random(uint64_t seed, std::string_view purpose) : state_(Random(seed).next() ^ hashBytes(purpose)) {}

  uint64_t next() {
    uint64_t mixed = state_ += 0x9e3779b97f4a7c15U;
    mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9U;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
    return mixed ^ (mixed >> 31U);
  }

  // Returns a number in [0, bound), where bound > 0. The bias is below bound / 2^64.
  uint64_t below(uint64_t bound) { return next() % bound; }

  // Returns a number in [0, 1).
  double unit() { return static_cast<double>(next() >> 11U) * 0x1p-53; }

  // Leaves `count` different items, in random order, at the front.
  template <class T>
  void shuffleFront(std::vector<T>& items, size_t count) {
    for (size_t i = 0; i < count; ++i) std::swap(items[i], items[i + below(items.size() - i)]);
  }

 private:
  uint64_t state_;
};

}  // namespace limno
