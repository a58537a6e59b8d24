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

// A ScoreQueue hands out regions in the order of answers: among those that tie with the highest remaining
// score, the lowest center comes first. It sorts only as many regions as are asked for.
class ScoreQueue {
 public:
  // The region's score must be below what lowestTie() was at each earlier call of next().
  void add(ScoredRegion region);
  // Returns the lowest score that would tie with the highest remaining one, or 0 if none remains.
  double lowestTie() const;

  std::optional<ScoredRegion> next();

 private:
  void admitBest();

  std::vector<ScoredRegion> heap_;      // not yet admitted
  std::vector<ScoredRegion> admitted_;  // by falling score
  std::vector<bool> taken_;
  size_t best_ = 0;  // the first admitted one that is not taken
  // Each entry is a center and its index in admitted_. The lowest center is on top.
  std::priority_queue<std::pair<NodeId, size_t>, std::vector<std::pair<NodeId, size_t>>, std::greater<>>
      tied_;
};

}  // namespace limno
