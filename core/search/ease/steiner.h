#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "search/graph/graph.h"

namespace limno {

struct LocalEdge {
  uint32_t first;
  uint32_t second;
};

// Returns the content nodes and every node on a simple path between two of them, as sorted entries of
// `nodes`. `edges` and `content` hold indexes into `nodes`. The graph must be connected, and `content` must
// not be empty.
std::vector<NodeId> steinerNodes(std::span<const NodeId> nodes, std::span<const LocalEdge> edges,
                                 std::span<const uint32_t> content);

}  // namespace limno
