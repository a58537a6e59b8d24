#pragma once

#include "base/buffer.h"
#include "base/job.h"
#include "search/graph/graph.h"

namespace limno {

struct BallMeasure {
  uint64_t length = 0;  // keyword occurrences
  uint32_t size = 0;    // nodes; 0 for a ball that is no region
};

// Each finder below returns a measure for every node's ball.
using RegionBalls = Buffer<BallMeasure>;

RegionBalls findRegionsOfAnyGraph(const Graph& graph, int radius, const Job& job);
// The graph must be bipartite. The radius is 1.
RegionBalls findStars(const Graph& graph, const Job& job);
// The graph must be bipartite. The radius is 2.
RegionBalls findTwoHopRegions(const Graph& graph, const Job& job);

}  // namespace limno
