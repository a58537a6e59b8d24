#pragma once

#include <cstdint>
#include <vector>

#include "base/job.h"
#include "search/graph/graph.h"

namespace limno {

struct Components {
  std::vector<uint32_t> sizes;  // in the order of their lowest nodes
  bool bipartite = true;        // no cycle of odd length
};

Components findComponents(const Graph& graph, const Job& job = {});

// This is quicker than findComponents() where the kinds of node show the two sides, as papers and authors do.
bool isBipartite(const Graph& graph, const Job& job = {});

}  // namespace limno
