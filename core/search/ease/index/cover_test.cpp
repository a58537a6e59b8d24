#include "search/ease/index/cover_test.h"

#include <algorithm>

namespace limno {
namespace {

constexpr size_t kNarrowDegree = 32;

bool areAdjacent(const Graph& graph, NodeId first, NodeId second) {
  if (graph.neighbors[first].size() > graph.neighbors[second].size()) std::swap(first, second);
  return std::ranges::binary_search(graph.neighbors[first], second);
}

// Returns whether the node is in the walker's ball or next to it.
bool touches(const Graph& graph, const BallWalker& ball, NodeId node) {
  const auto isInBall = [&](NodeId other) { return ball.contains(other); };
  return isInBall(node) || std::ranges::any_of(graph.neighbors[node], isInBall);
}

}  // namespace

NodeId CoverTest::memberMissedBy(NodeId rival, NodeId center) {
  if (radius_ == 1 && !areAdjacent(graph_, rival, center)) return center;
  for (const NodeId spoke : graph_.neighbors[center]) {
    // All that lies beyond a spoke is in the rival's ball if that spoke is the rival or next to it.
    if (spoke == rival || areAdjacent(graph_, spoke, rival)) continue;
    if (const NodeId missed = radius_ == 1 ? spoke : missedBeyond(rival, spoke); missed != kNoNode)
      return missed;
  }
  return kNoNode;
}

void CoverTest::strikeOutAllThatMiss(NodeId member, Buffer<NodeId>& rivals) {
  if (radius_ == 1 || graph_.neighbors[member].size() > kNarrowDegree * rivals.size()) return;
  aroundMember_.walk(member, radius_ - 1);
  rivals.keepIf([&](NodeId rival) { return touches(graph_, aroundMember_, rival); });
}

// Results for two hubs are kept, because they are compared once for each neighbor that they share.
NodeId CoverTest::missedBeyond(NodeId rival, NodeId spoke) {
  constexpr size_t kMostKept = 1024;
  if (graph_.neighbors[spoke].size() <= kNarrowDegree) return searchBeyond(rival, spoke);
  if (known_.size() > kMostKept) known_.clear();
  const auto [entry, isNew] = known_.try_emplace({rival, spoke});
  if (isNew) entry->second = searchBeyond(rival, spoke);
  return entry->second;
}

NodeId CoverTest::searchBeyond(NodeId rival, NodeId spoke) {
  if (aroundRival_.members().empty() || aroundRival_.members().front() != rival)
    aroundRival_.walk(rival, radius_ - 1);
  for (const NodeId node :
       radius_ == 2 ? std::span<const NodeId>(&spoke, 1) : aroundMember_.walk(spoke, radius_ - 2)) {
    if (aroundRival_.contains(node)) continue;
    for (const NodeId neighbor : graph_.neighbors[node]) {
      if (!touches(graph_, aroundRival_, neighbor)) return neighbor;
    }
    if (!touches(graph_, aroundRival_, node)) return node;
  }
  return kNoNode;
}

}  // namespace limno
