#pragma once

#include "search/graph/graph.h"

namespace limno {

// Returns whether a graph that GraphBuilder did not make keeps the invariants that make searching it safe.
bool isWellFormed(const Graph& graph);

}  // namespace limno
