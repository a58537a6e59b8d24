#pragma once

#include <vector>

#include "search/ease/pair_scorer.h"
#include "search/ease/region_index.h"
#include "search/ease/text_score.h"

namespace limno {

// A RegionScorer does all the work that needs a region laid out. It is not thread-safe. Reuse one object to
// reuse its memory.
class RegionScorer {
 public:
  RegionScorer(const Graph& graph, const RegionIndex& index) : graph_(graph), index_(index), walker_(graph) {}

  // If `contentNodes` is not null, it receives the result of contentOf(), but only where that costs little.
  double score(RegionId region, const Content& content, const TextScore& text, size_t keywords,
               std::vector<NodeId>* contentNodes);
  // Both return their nodes sorted.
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
