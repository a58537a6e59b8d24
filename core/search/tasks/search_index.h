#pragma once

#include "search/ease/index/region_index.h"

namespace limno {

// A SearchIndex is all that the built-in engine works out from a graph before its first query.
struct SearchIndex {
  RegionIndex regions;                  // for rank
  SharedArray<uint32_t> keywordCounts;  // for a Lookup
};

// Returns, for each node, how many different keywords it holds.
SharedArray<uint32_t> countDifferentKeywords(const Graph& graph, const Job& job);

SearchIndex buildSearchIndex(const Graph& graph, int radius, const Job& job);

}  // namespace limno
