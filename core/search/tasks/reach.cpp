#include "search/tasks/reach.h"

#include <algorithm>
#include <bit>

namespace limno {

void Reach::start(std::span<const NodeId> nodes) {
  if (count_ > bits_.size() / 8) {
    std::ranges::fill(bits_, 0);
  } else {
    for (const NodeId node : members()) bits_[node / 64] = 0;
  }
  count_ = rim_ = 0;
  add(nodes);
}

void Reach::hop() {
  for (const size_t end = count_; rim_ < end; ++rim_) {
    graph_->neighbors.prefetch(members(), rim_);
    add(graph_->neighbors[members_[rim_]]);
  }
}

uint64_t Reach::hopCost() const {
  uint64_t edges = 0;
  for (const NodeId node : members().subspan(rim_)) edges += graph_->neighbors[node].size();
  return edges;
}

std::vector<NodeId> Reach::ascending() const {
  std::vector<NodeId> nodes(members().begin(), members().end());
  if (count_ < bits_.size() / 16) {
    std::ranges::sort(nodes);
    return nodes;
  }
  size_t next = 0;
  for (size_t word = 0; word < bits_.size(); ++word) {
    for (uint64_t bits = bits_[word]; bits != 0; bits &= bits - 1)
      nodes[next++] = static_cast<NodeId>(word * 64 + std::countr_zero(bits));
  }
  return nodes;
}

inline void Reach::add(std::span<const NodeId> nodes) {
  if (members_.size() < count_ + nodes.size()) members_.resize(2 * (count_ + nodes.size()));
  // The loop has no branch, because whether a node is new is too random to predict.
  size_t count = count_;
  for (const NodeId node : nodes) {
    const uint64_t word = bits_[node / 64];
    bits_[node / 64] = word | uint64_t{1} << (node % 64);
    members_[count] = node;
    count += ~word >> (node % 64) & 1U;
  }
  count_ = count;
}

}  // namespace limno
