#pragma once

#include <array>

#include "search/ease/content.h"
#include "search/ease/region_core.h"
#include "search/ease/text_score.h"

namespace limno {

// A PairScorer scores a region for a query of several keywords. Reuse one object to reuse its memory.
class PairScorer {
 public:
  explicit PairScorer(int radius) : radius_(radius) {}

  // Returns the sum of SIM(a, b) * (IR(a) + IR(b)) over the pairs of keywords that the region holds.
  double score(const RegionCore& core, const Content& content, const ByKeyword<double>& textScores);

 private:
  // Routes from this many keywords are counted in one pass, as the lanes of a vector.
  static constexpr size_t kLanes = 4;
  using Lanes = std::array<double, kLanes>;

  void sortIntoLayers(const RegionCore& core);
  void sumCloseness(std::span<const int> laneKeywords);

  int radius_;
  // Nodes are numbered by their distance from the nearest content node, so those come first. An edge is in
  // the layer of its nearer end.
  std::array<size_t, kLargestRadius + 1> nodesWithin_{};
  std::array<size_t, kLargestRadius> edgesWithin_{};
  Buffer<uint32_t> numbers_;  // by member of the region
  Buffer<LocalEdge> edges_;
  Buffer<LocalEdge> fartherEdges_;
  Buffer<uint32_t> degrees_;
  Buffer<KeywordMask> held_;  // by content node
  // For each node, these count the routes of the latest length and of the length before it.
  Buffer<Lanes> routes_;
  Buffer<Lanes> olderRoutes_;
  Buffer<Lanes> closeness_;  // by content node
};

}  // namespace limno
