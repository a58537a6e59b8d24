#pragma once

#include "search/ease/index/region_index.h"
#include "search/ease/steiner.h"
#include "search/graph/ball_walker.h"

namespace limno {

// A RegionCore is a region cut down to its cycles and the paths from its center to those and to the content
// nodes. A route never steps straight back, so it can't leave any other branch, and the cut changes no
// closeness between content nodes. Reuse one object to reuse its memory.
class RegionCore {
 public:
  RegionCore(const Graph& graph, const RegionIndex& index) : index_(index), walker_(graph) {}

  // `content` has the region's content nodes.
  void cut(NodeId center, std::span<const NodeId> content);

  // Edges and content nodes are given by their place in members(), which has all nodes of the region.
  std::span<const NodeId> members() const { return walker_.members(); }
  std::span<const LocalEdge> edges() const { return edges_; }
  std::span<const uint32_t> content() const { return content_; }

 private:
  void walk(NodeId center);
  void addEdgesOnTheRim();
  void addPathsToTheCenter();

  const RegionIndex& index_;
  BallWalker walker_;
  Buffer<LocalEdge> edges_;
  Buffer<uint32_t> content_;
  Buffer<uint32_t> firstChildren_;  // by inner member: the first member that the walk found from it
  Buffer<uint8_t> isKept_;          // by member
};

}  // namespace limno
