#pragma once

#include <memory>

#include "base/job.h"
#include "search/ease/index/region_index.h"
#include "search/ease/rank.h"

namespace limno {

// A Searcher is the fast, parallel way to answer `rank`. It is thread-safe. It keeps working memory between
// queries, but no answers.
class Searcher {
 public:
  Searcher(Graph graph, RegionIndex index);
  Searcher(const Searcher&) = delete;
  Searcher& operator=(const Searcher&) = delete;
  ~Searcher();

  RankResult rank(const RankQuery& query, const Job& job = {}) const;

  const RegionIndex& index() const { return index_; }

 private:
  struct Memory;
  class Search;

  Graph graph_;
  RegionIndex index_;
  std::unique_ptr<Memory> memory_;
};

}  // namespace limno
