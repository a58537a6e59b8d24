#pragma once

#include <span>

#include "base/job.h"
#include "search/graph/graph.h"

namespace limno {

// A ball is *covered*, and so no region, if it lies in another that is larger or has the lower center.
enum class BallVerdict : uint8_t { Region, Covered, InDoubt };

// Judges each node's ball, but leaves in doubt those that are near an odd edge (see flat_regions.h), and all
// beyond radius 2. That takes a fraction of the time of the general search in maximal_balls.h.
Buffer<BallVerdict> judgeFlatBalls(const Graph& graph, std::span<const uint8_t> isNearOddEdge, int radius,
                                   const Job& job);

}  // namespace limno
