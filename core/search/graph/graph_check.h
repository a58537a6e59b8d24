#pragma once

#include "search/graph/graph.h"

namespace limno {

// Whether a graph that came from outside GraphBuilder keeps the promises that make searching it safe.
bool isWellFormed(const Graph& graph);

}  // namespace limno
