#pragma once

#include <array>
#include <set>
#include <unordered_map>
#include <vector>

#include "search/ease/rank.h"

namespace limno {

// A ContentHash stands for a set of content nodes, in any order. With its 128 bits, two sets are taken to be
// the same if their hashes are.
using ContentHash = std::array<uint64_t, 2>;
ContentHash hashOfContent(std::span<const NodeId> nodes);

struct ScoredRegion {
  NodeId center;
  double score;
  ContentHash content;
};

// A Leaderboard collects scored regions, tells which others need no score, and puts the answers in order.
// Its const functions are thread-safe.
class Leaderboard {
 public:
  explicit Leaderboard(size_t top) : top_(top) {}

  void add(const ScoredRegion& region);

  // Returns whether a region whose score is at most `bound` may yet be an answer. Regions with a bound of 0
  // must be offered by ascending center.
  bool mayPlace(double bound) const {
    return leaders_.size() < top_ || (bound > 0 && bound >= lowestTieWith(*leaders_.begin()));
  }
  // Returns whether a region with the same content is sure to come before one with this bound.
  bool hasBetter(const ContentHash& content, double bound) const;

  struct Order {
    std::vector<RankedAnswer> answers;  // without their nodes
    // Ties are measured from the highest remaining score, even if its region is then passed over. So where
    // scores tie and yet differ by more than rounding, the regions that hasBetter() ruled out are needed too.
    bool hasNearTies = false;
  };
  Order order() const;

 private:
  struct FirstWord {
    size_t operator()(const ContentHash& content) const { return content[0]; }
  };

  static double lowestTieWith(double score) { return score * (1 - kScoreTolerance); }

  size_t top_;
  std::vector<ScoredRegion> regions_;
  std::unordered_map<ContentHash, double, FirstWord> bestScores_;
  std::multiset<double> leaders_;  // the `top` highest of bestScores_
};

}  // namespace limno
