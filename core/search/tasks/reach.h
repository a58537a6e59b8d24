#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "search/graph/graph.h"

namespace limno {

// A Reach holds the nodes within some hops of a set, and grows a hop at a time. It marks each node with one
// bit, to stay in the processor's cache. It is not thread-safe, and the graph must outlive it.
class Reach {
 public:
  explicit Reach(const Graph& graph) : graph_(&graph), bits_(graph.nodeCount() / 64 + 1) {}

  void start(std::span<const NodeId> nodes);
  void hop();
  // Returns how many edges the next hop would follow.
  uint64_t hopCost() const;

  bool contains(NodeId node) const { return (bits_[node / 64] >> (node % 64) & 1U) != 0; }
  std::span<const NodeId> members() const { return {members_.data(), count_}; }
  std::vector<NodeId> ascending() const;

 private:
  void add(std::span<const NodeId> nodes);

  const Graph* graph_;
  std::vector<uint64_t> bits_;
  std::vector<NodeId> members_;
  size_t count_ = 0;
  size_t rim_ = 0;  // where the members of the last hop begin
};

}  // namespace limno
