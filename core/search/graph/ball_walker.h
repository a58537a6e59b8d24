#pragma once

#include <span>

#include "base/buffer.h"
#include "search/graph/graph.h"

namespace limno {

// A BallWalker finds a ball: the nodes within some hops of a start. Its time depends on the ball and not on
// the graph. It is not thread-safe, and the graph must outlive it.
class BallWalker {
 public:
  explicit BallWalker(const Graph& graph) : graph_(&graph), marks_(graph.nodeCount()) {}

  // Both return the ball's members, nearest first. The result is valid until the next walk.
  std::span<const NodeId> walk(NodeId center, int radius) { return walk({&center, 1}, radius); }
  std::span<const NodeId> walk(std::span<const NodeId> starts, int radius);

  // The functions below describe the last walk.
  std::span<const NodeId> members() const { return {members_.data(), count_}; }
  bool contains(NodeId node) const { return marks_[node] >= base_; }
  // Returns a member's index in members().
  uint32_t position(NodeId node) const { return marks_[node] - base_; }
  // Returns how many members are nearer than the radius.
  uint32_t innerCount() const { return innerCount_; }

 private:
  void addUnseen(std::span<const NodeId> nodes);

  const Graph* graph_;
  // A member's mark is base_ plus its position. Raising base_ forgets a whole ball without touching its
  // marks.
  Buffer<uint32_t> marks_;
  uint32_t base_ = 1;
  Buffer<NodeId> members_;
  uint32_t count_ = 0;
  uint32_t innerCount_ = 0;
};

}  // namespace limno
