#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace limno {

constexpr size_t kMostQueriesAGroup = 1'000'000;
constexpr const char* kNoStopWords = "none";

// A QueryConfig says which groups of queries to generate.
struct QueryConfig {
  size_t single = 10;  // queries
  // Each number in these lists asks for a group of queries with that many keywords.
  std::vector<size_t> random{5, 10};
  std::vector<size_t> connected{5, 10};
  std::vector<size_t> sampled;
  size_t count = 10;  // queries in each of those groups

  double poolShare = 0.05;
  std::string stopWords;  // a file of them, kNoStopWords, or empty for English

  void clearGroups() {
    single = 0;
    random.clear();
    connected.clear();
    sampled.clear();
  }
  bool hasGroups() const { return single > 0 || !random.empty() || !connected.empty() || !sampled.empty(); }
  bool operator==(const QueryConfig&) const = default;
};

}  // namespace limno
