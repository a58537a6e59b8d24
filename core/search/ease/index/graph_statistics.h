#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "base/job.h"
#include "search/ease/index/region_index.h"

namespace limno {

// A Histogram counts how often each whole number occurs.
struct Histogram {
  std::map<uint64_t, uint64_t> counts;

  uint64_t total() const;
  // These are 0 for an empty histogram.
  uint64_t smallest() const { return counts.empty() ? 0 : counts.begin()->first; }
  uint64_t largest() const { return counts.empty() ? 0 : counts.rbegin()->first; }
  uint64_t lowerMedian() const;
  double mean() const;
};

struct GraphStatistics {
  struct Kind {
    std::string name;
    uint64_t nodes;
  };
  struct Hub {
    NodeId node;
    std::string kind;
    std::string label;
    uint64_t degree;
  };
  struct Keyword {
    std::string text;
    uint64_t occurrences;
    uint64_t nodes;
  };

  int radius = 0;
  std::vector<Kind> kinds;
  Histogram degrees;
  Histogram componentSizes;
  Histogram regionSizes;
  Histogram keywordOccurrences;
  std::vector<Hub> hubs;  // the highest degree first
  std::vector<Keyword> topKeywords;
};

// Lists up to `listed` hubs and keywords.
GraphStatistics describeGraph(const Graph& graph, const RegionIndex& index, size_t listed,
                              const Job& job = {});

}  // namespace limno
