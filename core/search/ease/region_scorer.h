#pragma once

#include <vector>

#include "search/ease/pair_scorer.h"
#include "search/ease/region_index.h"
#include "search/ease/text_score.h"

namespace limno {

// Does all that needs a region laid out. Reuse one object to reuse its memory. Not thread-safe.
class RegionScorer {
 public:
  RegionScorer(const Graph& graph, const RegionIndex& index) : graph_(graph), index_(index), walker_(graph) {}

  // With `contentNodes`, it also gives what contentOf() would, where that comes at little cost.
  double score(RegionId region, const Content& content, const TextScore& text, size_t keywords,
               std::vector<NodeId>* contentNodes);
  // Sorted.
  std::vector<NodeId> contentOf(NodeId center, const Content& content);
  std::vector<NodeId> steinerGraphOf(NodeId center, const Content& content);

 private:
  void findContent(NodeId center, const Content& content);

  const Graph& graph_;
  const RegionIndex& index_;
  BallWalker walker_;
  Buffer<NodeId> found_;
  RegionCore core_;
  PairScorer pairs_;
};

}  // namespace limno
