#pragma once

#include "search/ease/index/flat_rivals.h"
#include "search/ease/index/hub_groups.h"
#include "search/ease/index/region_index.h"

namespace limno {

// Returns the size and length of every node's ball, but zero for one that is known to be covered.
Buffer<Region> measureBalls(const Graph& graph, const HubGroups& groups, int radius,
                            std::span<const BallVerdict> verdicts, const Job& job);

}  // namespace limno
