#pragma once

#include "search/ease/index/flat_rivals.h"
#include "search/ease/index/hub_groups.h"
#include "search/ease/index/region_index.h"

namespace limno {

// Settles the verdicts that are in doubt, and zeroes the measured balls that turn out to be covered.
void keepMaximalBalls(const Graph& graph, const HubGroups& groups, int radius,
                      std::span<BallVerdict> verdicts, std::span<Region> balls, const Job& job);

}  // namespace limno
