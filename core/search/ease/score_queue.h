#pragma once

#include <functional>
#include <optional>
#include <queue>
#include <vector>

#include "search/graph/graph.h"

namespace limno {

struct ScoredRegion {
  NodeId center;
  double score;
  size_t serial = 0;  // for the caller
};

// Hands out regions in the order of answers: of those that tie with the highest remaining score, the lowest
// center. Sorts only as far as it is asked.
class ScoreQueue {
 public:
  // Its score must be below what lowestTie() was at each earlier next().
  void add(ScoredRegion region);
  // The lowest score that would tie with the highest remaining one; 0 if none remains.
  double lowestTie() const;

  std::optional<ScoredRegion> next();

 private:
  void admitBest();

  std::vector<ScoredRegion> heap_;      // not yet admitted
  std::vector<ScoredRegion> admitted_;  // by falling score
  std::vector<bool> taken_;
  size_t best_ = 0;  // the first admitted one that is not taken
  // Center and place in admitted_, the lowest center on top.
  std::priority_queue<std::pair<NodeId, size_t>, std::vector<std::pair<NodeId, size_t>>, std::greater<>>
      tied_;
};

}  // namespace limno
