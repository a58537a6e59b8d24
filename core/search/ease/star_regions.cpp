// Without triangles, a ball of radius 1 is a star, and lies in another only if its center is a leaf.

#include "base/parallel.h"
#include "search/ease/region_finders.h"

namespace limno {

RegionBalls findStars(const Graph& graph, const Job& job) {
  RegionBalls balls(graph.nodeCount());
  parallelFor(graph.nodeCount(), 2048, [&](size_t begin, size_t end) {
    job.checkpoint();
    for (size_t node = begin; node < end; ++node) {
      const std::span<const NodeId> rays = graph.neighbors[node];
      if (rays.size() == 1 && (rays[0] < node || graph.neighbors[rays[0]].size() > 1)) continue;
      uint64_t length = graph.keywords[node].size();
      for (const NodeId ray : rays) length += graph.keywords[ray].size();
      balls[node] = {length, static_cast<uint32_t>(rays.size() + 1)};
    }
  });
  return balls;
}

}  // namespace limno
