// If one ball contains another, its center is near all members of the other. So it is enough to try the
// centers around one member, and the member with the smallest ball has the fewest.

#include "search/ease/plain/plain_regions.h"

#include <algorithm>
#include <array>

#include "base/parallel.h"
#include "base/scratch_pool.h"
#include "search/graph/ball_walker.h"

namespace limno {

std::vector<NodeId> findRegionsPlainly(const Graph& graph, int radius, const Job& job) {
  // The second walker keeps the last rival's ball, because the next center often has the same rival.
  using Walkers = std::array<BallWalker, 2>;
  ScratchPool<Walkers> pool([&] { return Walkers{BallWalker(graph), BallWalker(graph)}; });
  const auto forEachNode = [&](const auto& visit) {
    parallelFor(graph.nodeCount(), 256, [&](size_t begin, size_t end) {
      pool.lend([&](Walkers& walkers) {
        for (size_t node = begin; node < end; ++node) {
          job.checkpoint();
          visit(static_cast<NodeId>(node), walkers[0], walkers[1]);
        }
      });
    });
  };

  std::vector<size_t> sizes(graph.nodeCount());
  forEachNode(
      [&](NodeId node, BallWalker& walker, BallWalker&) { sizes[node] = walker.walk(node, radius).size(); });

  std::vector<uint8_t> isRegion(graph.nodeCount());
  forEachNode([&](NodeId center, BallWalker& walker, BallWalker& rival) {
    const auto ballOf = [&](NodeId node) {
      const std::span<const NodeId> members = walker.walk(node, radius);
      return std::vector(members.begin(), members.end());
    };
    const std::vector<NodeId> ball = ballOf(center);
    const auto covers = [&](NodeId other) {
      if (sizes[other] < sizes[center] || (sizes[other] == sizes[center] && other >= center)) return false;
      if (rival.members().empty() || rival.members().front() != other) rival.walk(other, radius);
      return std::ranges::all_of(ball, [&](NodeId member) { return rival.contains(member); });
    };
    const NodeId remotest = std::ranges::min(ball, {}, [&](NodeId member) { return sizes[member]; });
    isRegion[center] = std::ranges::none_of(ballOf(remotest), covers) ? 1 : 0;
  });

  std::vector<NodeId> centers;
  for (NodeId node = 0; node < graph.nodeCount(); ++node) {
    if (isRegion[node] != 0) centers.push_back(node);
  }
  return centers;
}

}  // namespace limno
