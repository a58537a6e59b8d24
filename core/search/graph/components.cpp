#include "search/graph/components.h"

#include <atomic>

#include "base/parallel.h"

namespace limno {

Components findComponents(const Graph& graph, const Job& job) {
  Components components;
  std::vector<int8_t> side(graph.nodeCount());  // 1 or -1 once reached
  std::vector<NodeId> queue;
  for (NodeId start = 0; start < graph.nodeCount(); ++start) {
    if (side[start] != 0) continue;
    side[start] = 1;
    queue.assign(1, start);
    for (size_t next = 0; next < queue.size(); ++next) {
      if (next % 65536 == 0) job.checkpoint();
      const int8_t here = side[queue[next]];
      for (const NodeId neighbor : graph.neighbors[queue[next]]) {
        if (side[neighbor] == here) components.bipartite = false;
        if (side[neighbor] != 0) continue;
        side[neighbor] = static_cast<int8_t>(-here);
        queue.push_back(neighbor);
      }
    }
    components.sizes.push_back(static_cast<uint32_t>(queue.size()));
  }
  return components;
}

bool isBipartite(const Graph& graph, const Job& job) {
  std::atomic<bool> kindsAlternate = true;
  parallelFor(graph.nodeCount(), 8192, [&](size_t begin, size_t end) {
    job.checkpoint();
    for (size_t node = begin; node < end && kindsAlternate; ++node) {
      unsigned differs = 1;
      for (const NodeId neighbor : graph.neighbors[node])
        differs &= graph.kinds[node] ^ graph.kinds[neighbor];
      if (differs == 0) kindsAlternate = false;
    }
  });
  return kindsAlternate || findComponents(graph, job).bipartite;
}

}  // namespace limno
