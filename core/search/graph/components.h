#pragma once

#include <cstdint>
#include <vector>

#include "base/job.h"
#include "search/graph/graph.h"

namespace limno {

struct Components {
  std::vector<uint32_t> sizes;  // in the order of their lowest nodes
  // By node, this is 1 if it is an odd number of hops from its component's lowest node, and else 0.
  std::vector<uint8_t> sides;
};

Components findComponents(const Graph& graph, const Job& job = {});

}  // namespace limno
