// Any node of a biconnected block lies on a simple path between any two of the block's nodes. So this
// searches depth first from a content node (Hopcroft and Tarjan), and keeps each block that has a content
// node at or below it.

#include "search/ease/steiner.h"

#include <algorithm>

namespace limno {
namespace {

struct Visit {
  uint32_t order = 0;  // from 1
  uint32_t lowest = 0;
  size_t nextEdge = 0;
  size_t endEdge = 0;
  bool reachesContent = false;
};

// Returns the neighbors of all nodes in one array, and stores each node's range of it in `visits`.
std::vector<uint32_t> layOut(std::span<const LocalEdge> edges, std::vector<Visit>& visits) {
  for (const auto [first, second] : edges) {
    ++visits[first].endEdge;
    ++visits[second].endEdge;
  }
  size_t total = 0;
  for (Visit& visit : visits) visit.nextEdge = visit.endEdge = total += visit.endEdge;
  std::vector<uint32_t> neighbors(total);
  for (const auto [first, second] : edges) {
    neighbors[--visits[first].nextEdge] = second;
    neighbors[--visits[second].nextEdge] = first;
  }
  return neighbors;
}

}  // namespace

std::vector<NodeId> steinerNodes(std::span<const NodeId> nodes, std::span<const LocalEdge> edges,
                                 std::span<const uint32_t> content) {
  std::vector<NodeId> answer{nodes[content.front()]};
  if (content.size() == 1) return answer;
  std::vector<Visit> visits(nodes.size());
  const std::vector<uint32_t> neighbors = layOut(edges, visits);
  for (const uint32_t node : content) visits[node].reachesContent = true;

  struct Frame {
    uint32_t node;
    size_t blockStart;  // where the node stands in `unassigned`
  };
  std::vector<Frame> path;
  std::vector<NodeId> unassigned;
  uint32_t visited = 0;
  const auto enter = [&](uint32_t node) {
    visits[node].order = visits[node].lowest = ++visited;
    path.push_back({node, unassigned.size()});
    unassigned.push_back(nodes[node]);
  };
  for (enter(content.front());;) {
    const Frame frame = path.back();
    Visit& visit = visits[frame.node];
    if (visit.nextEdge < visit.endEdge) {
      const uint32_t next = neighbors[visit.nextEdge++];
      if (visits[next].order == 0) {
        enter(next);
      } else {
        visit.lowest = std::min(visit.lowest, visits[next].order);
      }
      continue;
    }
    path.pop_back();
    if (path.empty()) break;
    Visit& parent = visits[path.back().node];
    parent.lowest = std::min(parent.lowest, visit.lowest);
    parent.reachesContent = parent.reachesContent || visit.reachesContent;
    if (visit.lowest < parent.order) continue;
    if (visit.reachesContent)
      answer.insert(answer.end(), unassigned.begin() + static_cast<ptrdiff_t>(frame.blockStart),
                    unassigned.end());
    unassigned.resize(frame.blockStart);
  }
  std::ranges::sort(answer);
  return answer;
}

}  // namespace limno
