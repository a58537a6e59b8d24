#pragma once

#include "base/scratch_pool.h"
#include "search/tasks/lookup.h"
#include "search/tasks/reach.h"

namespace limno {

// Counts are all zero between uses.
struct Lookup::Memory {
  struct Tally {
    std::vector<uint32_t> counts;  // by keyword
    std::vector<KeywordId> seen;
  };

  explicit Memory(const Graph& graph)
      : reaches([&graph] { return Reach(graph); }),
        tallies([&graph] {
          return Tally{std::vector<uint32_t>(graph.keywordCount()),
                       std::vector<KeywordId>(graph.keywordCount() + 1)};
        }),
        overlaps([&graph] { return std::vector<uint8_t>(graph.nodeCount()); }) {}

  ScratchPool<Reach> reaches;
  ScratchPool<Tally> tallies;
  ScratchPool<std::vector<uint8_t>> overlaps;  // by node
};

}  // namespace limno
