#pragma once

#include "search/ease/content.h"
#include "search/ease/text_score.h"

namespace limno {

// Returns the score of a region of a bipartite graph at radius 1, for a query of several keywords.
double scoreStar(const Graph& graph, const Content& content, const TextScore& text, NodeId center,
                 double regionWeight);

}  // namespace limno
