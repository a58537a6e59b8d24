#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/job.h"
#include "search/queries/query.h"
#include "search/queries/query_config.h"

namespace limno {

// Returns how many of the commonest keywords the pool is taken from.
size_t poolRanks(size_t keywordCount, double share);

// Returns the poolRanks() commonest keywords, commonest first, less the stop words.
std::vector<KeywordId> keywordPool(const Graph& graph, const QueryConfig& config);

struct GeneratedQueries {
  QuerySet set;
  std::vector<std::string> warnings;
};

// The same seed gives the same queries on every platform, and a group doesn't depend on which others are
// asked for.
GeneratedQueries generateQueries(const Graph& graph, const QueryConfig& config, int radius, uint64_t seed,
                                 const Job& job = {});

}  // namespace limno
