// Any node of a biconnected block lies on a simple path between any two of the block's nodes. So search depth
// first from a content node (Hopcroft and Tarjan), and keep each block that has a content node at or below
// it.

#include "ease/steiner.h"

#include <algorithm>

namespace limno {

std::vector<NodeId> steinerNodes(const Graph& graph, const BallWalker& ball,
                                 std::span<const NodeId> content) {
  std::vector<NodeId> answer{content.front()};
  if (content.size() == 1) return answer;

  struct Visit {
    uint32_t order = 0;  // from 1
    uint32_t lowest = 0;
    bool reachesContent = false;
  };
  struct Frame {
    NodeId node;
    uint32_t nextNeighbor;
    size_t blockStart;  // where the node stands in `unassigned`
  };
  std::vector<Visit> visits(ball.members().size());
  const auto visitOf = [&](NodeId node) -> Visit& { return visits[ball.position(node)]; };
  for (const NodeId node : content) visitOf(node).reachesContent = true;

  std::vector<Frame> path;
  std::vector<NodeId> unassigned;
  uint32_t visited = 0;
  const auto enter = [&](NodeId node) {
    visitOf(node).order = visitOf(node).lowest = ++visited;
    path.push_back({node, 0, unassigned.size()});
    unassigned.push_back(node);
  };

  for (enter(content.front());;) {
    Frame& frame = path.back();
    Visit& visit = visitOf(frame.node);
    if (const auto neighbors = graph.neighbors[frame.node]; frame.nextNeighbor < neighbors.size()) {
      const NodeId next = neighbors[frame.nextNeighbor++];
      if (!ball.contains(next)) continue;
      if (visitOf(next).order == 0) {
        enter(next);
      } else {
        visit.lowest = std::min(visit.lowest, visitOf(next).order);
      }
      continue;
    }
    const size_t blockStart = frame.blockStart;
    path.pop_back();
    if (path.empty()) break;
    Visit& parent = visitOf(path.back().node);
    parent.lowest = std::min(parent.lowest, visit.lowest);
    parent.reachesContent = parent.reachesContent || visit.reachesContent;
    if (visit.lowest < parent.order) continue;
    if (visit.reachesContent)
      answer.insert(answer.end(), unassigned.begin() + static_cast<ptrdiff_t>(blockStart), unassigned.end());
    unassigned.resize(blockStart);
  }
  std::ranges::sort(answer);
  return answer;
}

}  // namespace limno
