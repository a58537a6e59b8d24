#pragma once

#include <string>
#include <utility>
#include <vector>

#include "base/random.h"
#include "search/graph/graph.h"

namespace limno {

using Edges = std::vector<std::pair<NodeId, NodeId>>;

// A node for each text.
Graph makeGraph(const std::vector<std::string>& texts, const Edges& edges);

// The worked example of docs/search.md.
Graph exampleGraph();
extern const char* const kExampleNodes;
extern const char* const kExampleEdges;

// One of several shapes (tree, cycles, triangles, hub, bipartite), often with lone nodes, over the keywords
// k0, k1…
Graph randomGraph(Random& random, NodeId mostNodes, size_t keywords);

// A line for each node: "kind 'label' sorted keywords -> neighbors".
std::vector<std::string> describeNodes(const Graph& graph);
std::string keywordsOf(const Graph& graph, NodeId node);

}  // namespace limno
