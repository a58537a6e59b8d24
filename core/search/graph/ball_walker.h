#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "base/buffer.h"
#include "search/graph/graph.h"

namespace limno {

// A BallWalker finds a ball: the nodes within some hops of a start. Its time depends on the ball and not on
// the graph. It is not thread-safe, and the graph must outlive it.
class BallWalker {
 public:
  explicit BallWalker(const Graph& graph) : graph_(&graph), marks_(graph.nodeCount()) {}

  // All three return the ball's members, nearest first. The result is valid until the next walk. The radius
  // is at most kLargestRadius.
  std::span<const NodeId> walk(NodeId center, int radius) { return walk({&center, 1}, radius); }
  std::span<const NodeId> walk(std::span<const NodeId> starts, int radius);
  // For each member that is nearer than the radius, in their order, this calls visitEdges(position, degree).
  // That returns a function, which gets the position of each neighbor, and whether it is new to the ball.
  template <class VisitEdges>
  std::span<const NodeId> walk(std::span<const NodeId> starts, int radius, const VisitEdges& visitEdges) {
    forget();
    radius_ = radius;
    addUnseen(starts, [](uint32_t, bool) {});
    countsWithin_[0] = count_;
    uint32_t place = 0;
    for (int hop = 0; hop < radius; countsWithin_[++hop] = count_) {
      for (const uint32_t levelEnd = count_; place < levelEnd; ++place) {
        graph_->neighbors.prefetch({members_.data(), levelEnd}, place);
        const std::span<const NodeId> neighbors = graph_->neighbors[members_[place]];
        addUnseen(neighbors, visitEdges(place, neighbors.size()));
      }
    }
    return members();
  }

  // The functions below describe the last walk.
  std::span<const NodeId> members() const { return {members_.data(), count_}; }
  bool contains(NodeId node) const { return marks_[node] >= base_; }
  // Returns a member's index in members(), and for any other node a number beyond those.
  uint32_t position(NodeId node) const { return marks_[node] - base_; }
  // Returns how many members are at most this many hops from a start. That is at most the radius.
  uint32_t countWithin(int hops) const { return hops < 0 ? 0 : countsWithin_[hops]; }
  // Returns how many members are nearer than the radius.
  uint32_t innerCount() const { return countWithin(radius_ - 1); }

 private:
  void forget();

  // The loop uses locals and has no branch, because whether a node is new is too random to predict.
  template <class Visit>
  void addUnseen(std::span<const NodeId> nodes, Visit visit) {
    if (members_.size() < count_ + nodes.size()) members_.resize(2 * (count_ + nodes.size()));
    uint32_t* const marks = marks_.data();
    NodeId* const members = members_.data();
    uint32_t count = count_;
    const uint32_t base = base_;
    for (const NodeId node : nodes) {
      const bool unseen = marks[node] < base;
      const uint32_t mark = std::max(marks[node], (base + count) & -static_cast<uint32_t>(unseen));
      marks[node] = mark;
      members[count] = node;
      count += unseen ? 1 : 0;
      visit(mark - base, unseen);
    }
    count_ = count;
  }

  const Graph* graph_;
  // A member's mark is base_ plus its position. Raising base_ forgets a whole ball without touching its
  // marks.
  Buffer<uint32_t> marks_;
  uint32_t base_ = 1;
  Buffer<NodeId> members_;
  uint32_t count_ = 0;
  int radius_ = 0;
  std::array<uint32_t, kLargestRadius + 1> countsWithin_{};
};

}  // namespace limno
