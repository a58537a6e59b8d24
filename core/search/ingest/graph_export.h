#pragma once

#include <string>
#include <vector>

#include "base/job.h"
#include "search/graph/graph.h"

namespace limno {

// Returns the paths of the files that exportGraph() writes.
std::vector<std::string> graphFilesIn(const std::string& folder);

// Writes node.csv, edge.csv and the side file, which import again as the same graph. Returns their paths.
std::vector<std::string> exportGraph(const Graph& graph, int radius, const std::string& folder,
                                     const Job& job = {});

}  // namespace limno
