#pragma once

#include "search/ease/index/region_index.h"
#include "search/ease/spokes.h"
#include "search/ease/text_score.h"

namespace limno {

// A TwoHopBound computes an upper bound on the score of a flat region at radius 2, for a
// query of several keywords. It reads only the center's neighbors. It is not thread-safe.
class TwoHopBound {
 public:
  TwoHopBound(const Graph& graph, const RegionIndex& index, const Content& content, const Spokes& spokes,
              const TextScore& text)
      : graph_(graph), index_(index), content_(content), spokes_(spokes), text_(text) {}

  // `present` has the keywords that the region holds.
  double of(NodeId center, KeywordMask present);

 private:
  // These are totals over the spokes for one keyword. two_hop_bound.cpp explains the letters.
  struct Sums {
    double y = 0;
    double s = 0;  // without the center
    double mostS = 0;
    double ye = 0;
    double yReach = 0;  // a bound on the squares that its spokes share with any one other
    double we = 0;
    double mostW = 0;
    double secondW = 0;
    uint32_t heaviest = 0;  // the spoke with mostW
    double heaviestE = 0;
  };

  void addSpoke(uint32_t spoke, double squares, double otherNeighbors);
  double weightAt(uint32_t spoke, int keyword) const;
  double acrossSquares(int a, int b) const;
  double pairBound(int a, int b) const;

  const Graph& graph_;
  const RegionIndex& index_;
  const Content& content_;
  const Spokes& spokes_;
  const TextScore& text_;
  // These describe the region whose bound is being computed.
  KeywordMask atCenter_ = 0;
  KeywordMask mixed_ = 0;
  double mixedNodes_ = 0;
  uint64_t repeats_ = 0;
  ByKeyword<Sums> sums_;
  ByKeyword<ByKeyword<double>> withinSpokes_{};  // for a < b
};

}  // namespace limno
