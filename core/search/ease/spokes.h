#pragma once

#include <cstdint>

#include "base/job.h"
#include "search/ease/content.h"

namespace limno {

// Spokes records the content nodes next to each node, and which of the query's keywords they and the node
// hold. Reuse one object to reuse its memory.
class Spokes {
 public:
  struct Spoke {
    KeywordMask own;
    KeywordMask near;     // its own and its neighbors'
    KeywordMask mixed;    // of those among them that hold several keywords
    uint32_t mixedNodes;  // how many those are
    uint32_t lastLink;    // to a content node next to it
    uint64_t repeats;     // occurrences among them beyond each keyword's first at a node
  };

  explicit Spokes(const Graph& graph) : graph_(&graph), numbers_(graph.nodeCount()) {}

  void gather(const Content& content, const Job& job);

  // Numbers start at 1. Returns 0 if neither the node nor any neighbor holds a keyword.
  uint32_t numberOf(NodeId node) const { return numbers_[node]; }
  const Spoke& operator[](uint32_t number) const { return spokes_[number - 1]; }
  // Returns, for each keyword, how many of the spoke's neighbors hold it.
  const uint32_t* holdersNextTo(uint32_t number) const { return &holders_[(number - 1) * keywords_]; }

  template <class Visit>
  void forEachContentNextTo(NodeId node, const Visit& visit) const {
    if (numbers_[node] == 0) return;
    for (uint32_t link = (*this)[numbers_[node]].lastLink; link != 0; link = links_[link - 1].earlier)
      visit(links_[link - 1].node);
  }

 private:
  struct Link {
    NodeId node;
    uint32_t earlier;  // links count from 1
  };

  uint32_t placeFor(NodeId node);

  const Graph* graph_;
  size_t keywords_ = 0;
  Buffer<uint32_t> numbers_;  // by node
  Buffer<NodeId> nodes_;
  Buffer<Spoke> spokes_;
  Buffer<uint32_t> holders_;
  Buffer<Link> links_;
};

}  // namespace limno
