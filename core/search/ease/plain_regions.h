#pragma once

#include <vector>

#include "base/job.h"
#include "search/graph/graph.h"

namespace limno {

// The centers of all regions, ascending, found without the index's shortcuts in order to check it.
std::vector<NodeId> findRegionsPlainly(const Graph& graph, int radius, const Job& job = {});

}  // namespace limno
