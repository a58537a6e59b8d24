#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "base/job.h"
#include "search/tasks/task.h"

namespace limno {

// A Lookup is the fast way to answer every task but rank, and each task is in a file of its name. It is
// thread-safe. It keeps working memory between queries, but no answers.
class Lookup {
 public:
  // The counts come from countDifferentKeywords().
  Lookup(Graph graph, SharedArray<uint32_t> keywordCounts);
  Lookup(const Lookup&) = delete;
  Lookup& operator=(const Lookup&) = delete;
  ~Lookup();

  NodeSet match(const RankQuery& query) const;
  NodeSet connect(const RankQuery& query, int radius, const Job& job = {}) const;
  KeywordCounts aggregate(const RankQuery& query) const;
  SimilarNodes similar(const RankQuery& query) const;

  // Returns the memory that it holds in addition to the graph.
  uint64_t bytes() const { return keywordCounts_.bytes().size(); }

 private:
  struct Memory;

  Graph graph_;
  SharedArray<uint32_t> keywordCounts_;
  std::unique_ptr<Memory> memory_;
};

}  // namespace limno
