#pragma once

#include <vector>

#include "search/ease/pair_scorer.h"

namespace limno {

// A RegionScorer does all the work that needs a region laid out. It is not thread-safe. Reuse one object to
// reuse its memory.
class RegionScorer {
 public:
  RegionScorer(const Graph& graph, const RegionIndex& index)
      : index_(index), core_(graph, index), pairs_(index.radius) {}

  // For both, `nodes` has the region's content nodes.
  double score(NodeId center, std::span<const NodeId> nodes, const Content& content, const TextScore& text);
  // The result is sorted.
  std::vector<NodeId> steinerGraphOf(NodeId center, std::span<const NodeId> nodes);

 private:
  const RegionIndex& index_;
  RegionCore core_;
  PairScorer pairs_;
};

}  // namespace limno
