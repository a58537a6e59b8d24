#include "search/graph/ball_walker.h"

#include <algorithm>

namespace limno {

std::span<const NodeId> BallWalker::walk(std::span<const NodeId> starts, int radius) {
  base_ += count_;
  count_ = 0;
  if (base_ > std::numeric_limits<uint32_t>::max() - graph_->nodeCount()) {
    std::ranges::fill(marks_, 0);
    base_ = 1;
  }
  addUnseen(starts);
  innerCount_ = 0;
  for (int hop = 0; hop < radius && innerCount_ < count_; ++hop) {
    for (const uint32_t levelEnd = count_; innerCount_ < levelEnd; ++innerCount_) {
      graph_->neighbors.prefetch({members_.data(), levelEnd}, innerCount_);
      addUnseen(graph_->neighbors[members_[innerCount_]]);
    }
  }
  return members();
}

inline void BallWalker::addUnseen(std::span<const NodeId> nodes) {
  if (members_.size() < count_ + nodes.size()) members_.resize(2 * (count_ + nodes.size()));
  // The loop uses locals and has no branch, because whether a node is new is too random to predict.
  uint32_t count = count_;
  const uint32_t base = base_;
  for (const NodeId node : nodes) {
    const uint32_t mark = marks_[node];
    const bool unseen = mark < base;
    marks_[node] = unseen ? base + count : mark;
    members_[count] = node;
    count += unseen ? 1 : 0;
  }
  count_ = count;
}

}  // namespace limno
