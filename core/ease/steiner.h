#pragma once

#include <span>
#include <vector>

#include "graph/ball_walker.h"

namespace limno {

// The content nodes of the walker's last ball, and every node on a simple path inside it between two of them;
// sorted. `content` must not be empty.
std::vector<NodeId> steinerNodes(const Graph& graph, const BallWalker& ball, std::span<const NodeId> content);

}  // namespace limno
