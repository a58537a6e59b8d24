#pragma once

#include "search/ease/index/hub_groups.h"
#include "search/ease/index/region_index.h"

namespace limno {

// Takes every node's measured ball, and zeroes those that are no region.
void keepMaximalBalls(const Graph& graph, const HubGroups& groups, int radius, std::span<Region> balls,
                      const Job& job);

}  // namespace limno
