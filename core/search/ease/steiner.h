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

// Of a connected graph whose nodes are numbered by their place in `nodes`: the content nodes, and every node
// on a simple path between two of them. Gives their entries of `nodes`, sorted. `content` must not be empty.
std::vector<NodeId> steinerNodes(std::span<const NodeId> nodes, std::span<const LocalEdge> edges,
                                 std::span<const uint32_t> content);

}  // namespace limno
