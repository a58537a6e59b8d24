#pragma once

#include <array>
#include <cmath>
#include <cstdint>

#include "search/ease/rank.h"

namespace limno {

template <class T>
using ByKeyword = std::array<T, kMostQueryKeywords>;

// A TextScore computes IR of docs/search.md for one query. The score never falls as the occurrences rise, so
// an upper bound on the occurrences gives an upper bound on the score.
class TextScore {
 public:
  TextScore(size_t regions, const ByKeyword<uint64_t>& regionsHolding, size_t keywords) {
    for (size_t keyword = 0; keyword < keywords; ++keyword)
      rarity_[keyword] =
          std::log(static_cast<double>(regions + 1) / static_cast<double>(regionsHolding[keyword] + 1));
  }

  double of(int keyword, uint64_t occurrences, double regionWeight) const {
    return (occurrences < kDamped.size() ? kDamped[occurrences] : damped(occurrences)) * rarity_[keyword] *
           regionWeight;
  }

  // Returns whether the keyword is missing from some region. Any other has a text score of 0.
  bool tellsRegionsApart(int keyword) const { return rarity_[keyword] > 0; }

 private:
  static double damped(uint64_t occurrences) {
    return 1 + std::log(1 + std::log(1 + static_cast<double>(occurrences)));
  }

  static inline const auto kDamped = [] {
    std::array<double, 1024> table{};
    for (size_t occurrences = 1; occurrences < table.size(); ++occurrences)
      table[occurrences] = damped(occurrences);
    return table;
  }();

  ByKeyword<double> rarity_{};
};

}  // namespace limno
