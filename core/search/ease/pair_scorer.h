#pragma once

#include <array>
#include <span>
#include <vector>

#include "search/ease/rank.h"
#include "search/ease/region_core.h"

namespace limno {

// A PairScorer scores a region for a query of several keywords. Reuse one object to reuse its memory.
class PairScorer {
 public:
  // Returns the sum of SIM(a, b) * (IR(a) + IR(b)) over the pairs of keywords that the region holds.
  // `textScores` is indexed by keyword.
  double score(const RegionCore& core, int radius, std::span<const double> textScores);

 private:
  // Routes from this many keywords are counted in one pass, as the lanes of a vector.
  static constexpr size_t kLanes = 4;
  using Lanes = std::array<double, kLanes>;

  void sumCloseness(const RegionCore& core, int radius, std::span<const int> laneKeywords);

  // For each node, these count the routes of the latest length and of the length before it.
  std::vector<Lanes> routes_;
  std::vector<Lanes> olderRoutes_;
  std::vector<Lanes> closeness_;  // by content node
};

}  // namespace limno
