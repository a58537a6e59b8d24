#pragma once

#include <vector>

#include "search/graph/graph.h"

namespace limno {

// Of the keywords that start so, the `count` with the most occurrences, most first; ties in byte order.
std::vector<KeywordId> rankKeywords(const Graph& graph, size_t count, std::string_view prefix = {});

}  // namespace limno
