// This counts the walks of length 2 from a node. An edge to n then lies in a square for each other neighbor
// of n and each other walk to that neighbor. Both ends of an edge give the same number, so the cheaper end
// does the work.

#include "search/ease/index/squares.h"

#include <algorithm>

#include "base/parallel.h"
#include "base/scratch_pool.h"

namespace limno {
namespace {

constexpr uint32_t kMostCostAnEdge = 64;

// Returns, for each node, the mean degree of its neighbors.
Buffer<uint32_t> costsAnEdge(const Graph& graph) {
  Buffer<uint32_t> costs(graph.nodeCount());
  parallelFor(graph.nodeCount(), 4096, [&](size_t begin, size_t end) {
    for (size_t node = begin; node < end; ++node) {
      uint64_t sum = 0;
      for (const NodeId neighbor : graph.neighbors[node]) sum += graph.neighbors[neighbor].size();
      costs[node] = static_cast<uint32_t>(sum / std::max<size_t>(1, graph.neighbors[node].size()));
    }
  });
  return costs;
}

class SquareCounter {
 public:
  explicit SquareCounter(const Graph& graph)
      : edges_(graph.neighbors), costs_(costsAnEdge(graph)), squares_(edges_.values.size()) {}

  // `walks` is indexed by node, and is all zero between calls.
  void countAt(NodeId node, Buffer<uint32_t>& walks) {
    const auto isOurs = [&](NodeId other) {
      return std::pair(costs_[node], node) < std::pair(costs_[other], other);
    };
    // An edge to a leaf is in no square, and the array starts with zeros.
    if (edges_[node].size() < 2 || std::ranges::none_of(edges_[node], isOurs)) return;
    const bool affordable = costs_[node] <= kMostCostAnEdge;
    if (affordable) forEachTwoHopsFrom(node, [&](NodeId far) { ++walks[far]; });
    walks[node] = 1;
    for (uint64_t edge = edges_.offsets[node]; edge < edges_.offsets[node + 1]; ++edge) {
      const NodeId neighbor = edges_.values[edge];
      if (!isOurs(neighbor)) continue;
      const std::span<const NodeId> beyond = edges_[neighbor];
      uint64_t count = affordable ? 0 : kUncountedSquares;
      for (size_t i = 0; affordable && i < beyond.size(); ++i) count += walks[beyond[i]] - 1;
      if (count == 0) continue;
      const auto back = static_cast<uint64_t>(std::ranges::lower_bound(beyond, node) - beyond.begin());
      squares_[edge] = squares_[edges_.offsets[neighbor] + back] =
          static_cast<uint32_t>(std::min<uint64_t>(count, kUncountedSquares));
    }
    walks[node] = 0;
    if (affordable) forEachTwoHopsFrom(node, [&](NodeId far) { walks[far] = 0; });
  }

  Buffer<uint32_t> take() { return std::move(squares_); }

 private:
  template <class Visit>
  void forEachTwoHopsFrom(NodeId node, const Visit& visit) const {
    for (const NodeId neighbor : edges_[node]) {
      for (const NodeId far : edges_[neighbor]) visit(far);
    }
  }

  const Rows<NodeId>& edges_;
  Buffer<uint32_t> costs_;
  Buffer<uint32_t> squares_;
};

}  // namespace

Buffer<uint32_t> countSquares(const Graph& graph, const Job& job) {
  SquareCounter counter(graph);
  ScratchPool<Buffer<uint32_t>> pool([&] { return Buffer<uint32_t>(graph.nodeCount()); });
  parallelFor(graph.nodeCount(), 512, [&](size_t begin, size_t end) {
    job.checkpoint();
    pool.lend([&](Buffer<uint32_t>& walks) {
      for (size_t node = begin; node < end; ++node) counter.countAt(static_cast<NodeId>(node), walks);
    });
  });
  return counter.take();
}

}  // namespace limno
