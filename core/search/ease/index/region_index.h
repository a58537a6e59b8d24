#pragma once

#include "base/job.h"
#include "search/graph/graph.h"

namespace limno {

// A Region describes the ball around one node. All is zero if that ball is no region.
struct Region {
  uint64_t length;  // keyword occurrences
  uint32_t size;    // nodes
  // This is 1 only if the region is flat: no edge joins two nodes that are equally far from the center, so it
  // has no cycle of odd length. Up to radius 2, it is 1 for every flat region.
  uint32_t isFlat;
};

// The index records which balls are regions, and how much text each holds. It does not store the balls
// themselves, because a hub of degree d would put d² nodes in them. Copies share their memory.
struct RegionIndex {
  int radius = 0;
  double meanLength = 0;
  SharedArray<NodeId> centers;    // ascending
  SharedArray<Region> regions;    // by node
  SharedArray<uint32_t> squares;  // see squares.h; only at radius 2
  Rows<NodeId> upward;            // see upwardEdges(); only if the graph has a cycle of odd length

  // Returns the factor that normalizes a region's text scores for its length.
  double weightAt(NodeId center) const {
    return meanLength / (0.8 * meanLength + 0.2 * static_cast<double>(regions[center].length));
  }
  uint64_t bytes() const;
};

// Calls visit(array) for each array of an index, always in the same order.
template <class Index, class Visit>
void forEachIndexArray(Index& index, const Visit& visit) {
  visit(index.centers);
  visit(index.regions);
  visit(index.squares);
  visit(index.upward.offsets);
  visit(index.upward.values);
}

RegionIndex buildRegionIndex(const Graph& graph, int radius, const Job& job = {});

}  // namespace limno
