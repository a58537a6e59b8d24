#pragma once

#include "search/ease/index/hub_groups.h"
#include "search/ease/index/region_index.h"

namespace limno {

// Returns the size and length of every node's ball.
Buffer<Region> measureBalls(const Graph& graph, const HubGroups& groups, int radius, const Job& job);

}  // namespace limno
