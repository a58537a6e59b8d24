#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "search/ease/content.h"
#include "search/ease/steiner.h"
#include "search/graph/ball_walker.h"

namespace limno {

// A RegionCore is a region cut down to its cycles and the branches that lead to content nodes. A route never
// steps straight back, so it can't leave any other branch, and the cut changes no closeness between content
// nodes. Reuse one object to reuse its memory.
class RegionCore {
 public:
  using Edge = LocalEdge;
  struct ContentNode {
    uint32_t node;
    KeywordMask held;
  };

  // Builds the core of the walker's last ball. `held` is indexed by node of the graph.
  void cutFrom(const Graph& graph, const BallWalker& ball, bool bipartite, std::span<const KeywordMask> held);

  // The core numbers its nodes from 0.
  std::span<const NodeId> nodes() const { return nodes_; }
  std::span<const uint32_t> degrees() const { return degrees_; }
  std::span<const Edge> edges() const { return edges_; }
  std::span<const ContentNode> content() const { return content_; }

 private:
  struct Member {
    uint32_t degree;
    uint32_t neighborsXor;  // once the degree is 1, this is the one neighbor left
    KeywordMask held;
    uint32_t coreNumber;
  };

  void collectEdges(const Graph& graph, const BallWalker& ball, bool bipartite);
  void peelDeadEnds();
  void renumber(std::span<const NodeId> ball);

  std::vector<Member> members_;  // by position in the ball
  std::vector<NodeId> nodes_;
  std::vector<uint32_t> degrees_;
  std::vector<Edge> edges_;
  std::vector<ContentNode> content_;
};

}  // namespace limno
