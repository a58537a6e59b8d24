#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "search/graph/graph.h"

// The `rank` task is EASE (Li, Ooi, Feng, Wang, Zhou, SIGMOD 2008), as docs/search.md defines it.
namespace limno {

constexpr size_t kMostQueryKeywords = 32;
constexpr size_t kDefaultTop = 10;
constexpr size_t kLargestTop = 1'000'000'000;
// Two scores tie if their relative difference is at most this.
constexpr double kScoreTolerance = 1e-9;
// Equal scores that were summed in another order differ by less than this share.
constexpr double kScoreRounding = 1e-12;

// Returns what a route of this length adds to the closeness of its ends.
inline double routeWeight(int length) {
  return 1.0 / ((length + 1) * (length + 1));
}

struct RankQuery {
  std::vector<std::string> keywords;  // 1 to kMostQueryKeywords different ones
  size_t top = kDefaultTop;
  bool all = false;  // a region must hold every keyword, not just two

  size_t keywordsNeeded() const { return all || keywords.size() == 1 ? keywords.size() : 2; }
};

struct RankedAnswer {
  NodeId center = 0;
  double score = 0;
  std::vector<NodeId> nodes;  // sorted

  bool operator==(const RankedAnswer&) const = default;
};

struct RankResult {
  std::vector<RankedAnswer> answers;
  uint64_t regionsScored = 0;
};

}  // namespace limno
