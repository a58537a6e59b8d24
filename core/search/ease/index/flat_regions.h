#pragma once

#include <vector>

#include "search/ease/index/hub_groups.h"
#include "search/ease/index/region_index.h"

namespace limno {

// Puts each node on one of two sides. An *odd edge* stays within a side, and every cycle of odd length has
// one. There are none in a bipartite graph, and few in one that nearly is. Returns, for each node, 1 if its
// ball holds an end of such an edge, or nothing at all if there are none.
Buffer<uint8_t> findNodesNearOddEdges(const Graph& graph, int radius, const Job& job);

// Returns each edge once, in the row of the end that has the lower degree. So even a hub's row is short, and
// the edges among a set of nodes can be found without reading its hubs' neighbors.
Rows<NodeId> upwardEdges(const Graph& graph, const Job& job);

// Sets `isFlat`. `upward` is needed only if there are odd edges.
void markFlatRegions(const Graph& graph, const HubGroups& groups, std::span<const uint8_t> isNearOddEdge,
                     const Rows<NodeId>& upward, int radius, std::span<Region> regions, const Job& job);

}  // namespace limno
