#pragma once

#include <cstdint>
#include <vector>

#include "base/buffer.h"
#include "base/job.h"
#include "search/graph/graph.h"

namespace limno {

using RegionId = uint32_t;
constexpr RegionId kNoRegion = std::numeric_limits<RegionId>::max();

// The index records which balls are regions, and how much text each holds. It does not store the balls
// themselves, because a hub of degree d would put d² nodes in them.
struct RegionIndex {
  int radius = 0;
  bool bipartite = false;
  std::vector<NodeId> centers;    // by region, ascending
  std::vector<uint64_t> lengths;  // by region: keyword occurrences
  std::vector<uint32_t> sizes;    // by region: nodes
  Buffer<RegionId> regionAt;      // by node: the region that it is the center of
  Buffer<float> weightAt;         // by node: weightOf() its region, rounded up; 0 if it has none
  double meanLength = 0;
  Buffer<uint32_t> squares;  // see squares.h; only for a bipartite graph at radius 2

  // Returns the factor that normalizes a region's text scores for its length.
  double weightOf(RegionId region) const {
    return 1 / (0.8 + 0.2 * static_cast<double>(lengths[region]) / meanLength);
  }
  uint64_t bytes() const;
};

RegionIndex buildRegionIndex(const Graph& graph, int radius, const Job& job = {});

}  // namespace limno
