#include "search/graph/components.h"

namespace limno {

Components findComponents(const Graph& graph, const Job& job) {
  constexpr uint8_t kUnreached = 2;
  Components components{.sides = std::vector(graph.nodeCount(), kUnreached)};
  std::vector<uint8_t>& sides = components.sides;
  std::vector<NodeId> queue;
  for (NodeId start = 0; start < graph.nodeCount(); ++start) {
    if (sides[start] != kUnreached) continue;
    sides[start] = 0;
    queue.assign(1, start);
    for (size_t next = 0; next < queue.size(); ++next) {
      if (next % 65536 == 0) job.checkpoint();
      const uint8_t otherSide = sides[queue[next]] == 0 ? 1 : 0;
      for (const NodeId neighbor : graph.neighbors[queue[next]]) {
        if (sides[neighbor] != kUnreached) continue;
        sides[neighbor] = otherSide;
        queue.push_back(neighbor);
      }
    }
    components.sizes.push_back(static_cast<uint32_t>(queue.size()));
  }
  return components;
}

}  // namespace limno
