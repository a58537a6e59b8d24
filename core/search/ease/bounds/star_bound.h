#pragma once

#include "search/ease/content.h"
#include "search/ease/text_score.h"

namespace limno {

// Returns the score of a flat region at radius 1, which is a star, for a query of several keywords. No bound
// could be tighter, and none would be much quicker.
double starBound(const Graph& graph, const Content& content, const TextScore& text, NodeId center,
                 double regionWeight);

}  // namespace limno
