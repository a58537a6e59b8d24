#pragma once

#include <vector>

#include "base/job.h"
#include "search/graph/graph.h"

namespace limno {

// Returns the centers of all regions, ascending. It avoids the index's shortcuts, so it can check the index.
std::vector<NodeId> findRegionsPlainly(const Graph& graph, int radius, const Job& job = {});

}  // namespace limno
