#pragma once

#include <cstdint>

#include "base/buffer.h"
#include "base/job.h"
#include "search/graph/graph.h"

namespace limno {

constexpr uint32_t kUncountedSquares = std::numeric_limits<uint32_t>::max();

// Returns, for each entry of the graph's `neighbors`, how many cycles of length 4 go through that
// edge. To keep the work linear, an edge whose two ends both lie among hubs gets kUncountedSquares.
Buffer<uint32_t> countSquares(const Graph& graph, const Job& job = {});

}  // namespace limno
