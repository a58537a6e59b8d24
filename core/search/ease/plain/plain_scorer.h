#pragma once

#include <cstdint>
#include <vector>

#include "base/job.h"
#include "search/ease/rank.h"

namespace limno {

// A PlainScorer answers `rank` exactly as it is defined: it lays out and scores every qualifying region. It
// checks the Searcher, with which it shares only the breadth-first walk and the last step, the Steiner graph.
// It is thread-safe.
class PlainScorer {
 public:
  PlainScorer(Graph graph, int radius, const Job& job = {});

  const std::vector<NodeId>& centers() const { return centers_; }
  RankResult rank(const RankQuery& query, const Job& job = {}) const;

 private:
  Graph graph_;
  int radius_;
  std::vector<NodeId> centers_;
  std::vector<uint64_t> lengths_;  // by region
  double meanLength_ = 0;
};

}  // namespace limno
