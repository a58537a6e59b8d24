#pragma once

#include <cstdint>

#include "base/buffer.h"
#include "base/job.h"
#include "search/graph/graph.h"

namespace limno {

constexpr uint32_t kUncountedSquares = std::numeric_limits<uint32_t>::max();

// For each entry of a bipartite graph's `neighbors`, the cycles of length 4 through that edge. The work is
// kept linear: an edge whose two ends both lie among hubs gets kUncountedSquares.
Buffer<uint32_t> countSquares(const Graph& graph, const Job& job = {});

}  // namespace limno
