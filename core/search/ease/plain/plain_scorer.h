#pragma once

#include "base/job.h"
#include "search/ease/plain/plain_regions.h"
#include "search/ease/rank.h"

namespace limno {

// A PlainScorer answers `rank` exactly as it is defined: it lays out and scores every qualifying region. It
// checks the Searcher, with which it shares only the breadth-first walk and the last step, the Steiner graph.
// It is thread-safe.
class PlainScorer {
 public:
  PlainScorer(Graph graph, int radius, const Sampling& sampling = {}, const Job& job = {});

  const PlainRegions& regions() const { return regions_; }

  struct Result : RankResult {
    bool isSampled = false;  // if so, the answers are the best of the regions that there was time for
  };

  // Regions that hold more of the keywords are scored first.
  Result rank(const RankQuery& query, const Sampling& sampling = {}, const Job& job = {}) const;

  // Returns the answers that there would be if no other regions qualified. The centers may be any numbers:
  // each is tested, and dropped unless its ball is a region that qualifies.
  std::vector<RankedAnswer> rankAmong(std::vector<NodeId> centers, const RankQuery& query,
                                      const Job& job) const;

 private:
  class Ranking;

  Graph graph_;
  int radius_;
  PlainRegions regions_;
  double meanLength_ = 0;
};

}  // namespace limno
