#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "base/buffer.h"
#include "search/graph/graph.h"

namespace limno {

// Bit i is set where a node holds the query's keyword i.
using KeywordMask = uint32_t;

inline bool holds(KeywordMask held, int keyword) {
  return (held >> static_cast<unsigned>(keyword) & 1U) != 0;
}

inline bool holdsSeveral(KeywordMask held) {
  return (held & (held - 1)) != 0;
}

template <class Visit>
void forEachKeyword(KeywordMask held, const Visit& visit) {
  for (; held != 0; held &= held - 1) visit(std::countr_zero(held));
}

// Content records which nodes hold which of a query's keywords, and how often. Reuse one object to reuse its
// memory.
class Content {
 public:
  explicit Content(const Graph& graph)
      : graph_(&graph), held_(graph.nodeCount()), firstRepeat_(graph.nodeCount()) {}

  void find(const std::vector<std::string>& keywords);

  size_t keywordCount() const { return holderCounts_.size(); }
  // Returns the query's keywords, from the one that the fewest nodes hold.
  std::vector<int> keywordsByRarity() const;

  std::span<const NodeId> nodes() const { return nodes_; }
  // Returns the keywords that each node of the graph holds.
  std::span<const KeywordMask> held() const { return held_; }

  // Calls visit(keyword, count) for the occurrences at a node beyond each keyword's first.
  template <class Visit>
  void forEachRepeat(NodeId node, const Visit& visit) const {
    for (uint32_t link = firstRepeat_[node]; link != 0; link = repeats_[link - 1].next)
      visit(repeats_[link - 1].keyword, repeats_[link - 1].count);
  }

  uint32_t repeatsAt(NodeId node) const {
    uint32_t repeats = 0;
    forEachRepeat(node, [&](int, uint32_t count) { repeats += count; });
    return repeats;
  }

  // Adds a node's occurrences to `counts`, which is indexed by keyword.
  void countAt(NodeId node, std::span<uint64_t> counts) const {
    forEachKeyword(held_[node], [&](int keyword) { ++counts[keyword]; });
    forEachRepeat(node, [&](int keyword, uint32_t count) { counts[keyword] += count; });
  }

 private:
  struct Repeat {
    int keyword;
    uint32_t count;
    uint32_t next;  // links count from 1
  };

  const Graph* graph_;
  std::vector<uint32_t> holderCounts_;  // by keyword
  Buffer<NodeId> nodes_;
  Buffer<KeywordMask> held_;
  Buffer<uint32_t> firstRepeat_;
  Buffer<Repeat> repeats_;
};

}  // namespace limno
