#pragma once

#include <vector>

#include "search/graph/graph.h"

namespace limno {

// Returns the `count` most frequent keywords that start with `prefix`, most first. Ties are in byte order.
std::vector<KeywordId> rankKeywords(const Graph& graph, size_t count, std::string_view prefix = {});

}  // namespace limno
