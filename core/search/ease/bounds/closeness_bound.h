#pragma once

#include <vector>

#include "base/scratch_pool.h"
#include "search/ease/bounds/global_routes.h"
#include "search/ease/content_finder.h"
#include "search/ease/index/region_index.h"
#include "search/ease/text_score.h"

namespace limno {

// A ClosenessBound computes upper bounds on the scores of any regions at any radius, for a query of several
// keywords. It works in parallel. Reuse one object to reuse its memory.
class ClosenessBound {
 public:
  ClosenessBound(const Graph& graph, const RegionIndex& index, ScratchPool<ContentFinder>& finders)
      : index_(index), finders_(finders), routes_(graph, index.radius) {}

  struct Query {
    const Content& content;
    const Spokes& spokes;
    const TextScore& text;
    const Job& job;
  };

  // Returns a bound for each region. The cost grows with the square of the content, so this returns nothing
  // if it would take more than about `budget` steps, each of which follows one edge.
  std::vector<double> of(std::span<const NodeId> centers, const Query& query, double budget);

 private:
  class Pass;

  const RegionIndex& index_;
  ScratchPool<ContentFinder>& finders_;
  GlobalRoutes routes_;
  ScratchPool<GlobalRoutes::Counter> counters_{[] { return GlobalRoutes::Counter(); }};
};

}  // namespace limno
