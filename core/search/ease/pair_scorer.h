#pragma once

#include <array>
#include <span>
#include <vector>

#include "search/ease/rank.h"
#include "search/ease/region_core.h"

namespace limno {

// Scores a region for a query of several keywords. Reuse one object to reuse its memory.
class PairScorer {
 public:
  // The sum over the pairs that the region holds of SIM(a, b) * (IR(a) + IR(b)). `textScores` is by keyword.
  double score(const RegionCore& core, int radius, std::span<const double> textScores);

 private:
  // Routes from this many keywords are counted in one pass, as the lanes of a vector.
  static constexpr size_t kLanes = 4;
  using Lanes = std::array<double, kLanes>;

  void sumCloseness(const RegionCore& core, int radius, std::span<const int> laneKeywords);

  // By node: routes of the last length, and of the one before.
  std::vector<Lanes> routes_;
  std::vector<Lanes> olderRoutes_;
  std::vector<Lanes> closeness_;  // by content node
};

}  // namespace limno
