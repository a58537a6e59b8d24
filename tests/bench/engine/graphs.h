#pragma once

#include <string>

#include "search/graph/graph.h"

namespace limno {

// These make the graphs that the engine is measured on. Each is the same on every run.

// Returns the papers with an edge between two papers of one random author, which closes a triangle.
Graph withStrayTriangle(const Graph& papers);
// Returns the papers with citations among those of the author who has the most.
Graph withCitations(const Graph& papers, size_t citations);

// Each node has a title and five edges to earlier nodes, which are drawn in proportion to their degree. Half
// of the edges then go on to a neighbor of the last one, and so close a triangle (Holme and Kim, 2002).
Graph socialGraph(NodeId nodes);

// Authors return in proportion to their output, and often with a co-author of an earlier paper.
Graph papersOfReturningAuthors(size_t papers);

// Generates TPC-H's tables in the folder and imports them. It needs `limno engines install duckdb`.
Graph tpchGraph(double scale, const std::string& folder);

}  // namespace limno
