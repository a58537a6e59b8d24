#pragma once

#include "support/graphs.h"

namespace limno {

// Returns a graph over the keywords k0, k1… with hubs, twins, leaves and lone nodes. It is bipartite, or has
// a few stray edges, or is full of triangles and other cycles of odd length.
Graph graphWithHubs(Random& random, uint64_t mostNodes);

// Returns at least `fewest` of the keywords k0 to k4.
std::vector<std::string> someKeywords(Random& random, size_t fewest);

// Returns the edges from each of the first `left` nodes to each of the next `right`.
Edges completeBetween(NodeId left, NodeId right);

}  // namespace limno
