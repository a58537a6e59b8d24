// Near no odd edge, every path between two nodes of a ball has the same parity. So at radius 2, the ball of c
// lies in that of d exactly when
//   - d is on c's side, and has all of c's neighbors; or
//   - d is a neighbor of c, and has all neighbors of c's other neighbors.
// At radius 1, only a leaf's ball lies in another.

#include "search/ease/index/flat_rivals.h"

#include <algorithm>
#include <map>

#include "base/parallel.h"

namespace limno {
namespace {

bool includesAll(std::span<const NodeId> sorted, std::span<const NodeId> some) {
  return std::ranges::all_of(some, [&](NodeId node) {
    sorted = {std::ranges::lower_bound(sorted, node), sorted.end()};
    return !sorted.empty() && sorted.front() == node;
  });
}

// Its const functions are thread-safe.
class FlatRivals {
 public:
  // This keeps one thread's results for pairs of hubs, which are compared once for each neighbor that they
  // share.
  using Memory = std::map<std::pair<NodeId, NodeId>, bool>;

  FlatRivals(const Graph& graph, int radius);

  // The center must have a neighbor.
  bool isCovered(NodeId center, Memory& memory) const;

 private:
  struct Outline {
    uint32_t degree;
    uint32_t signature;  // a bit for each neighbor, which rules out most subsets at a glance
  };

  // Returns whether all neighbors of the first are neighbors of the second.
  bool isWithin(NodeId inner, NodeId outer, Memory& memory) const;
  bool hasAllNeighborsOf(NodeId inner, NodeId outer, Memory& memory) const;

  const Graph& graph_;
  int radius_;
  Buffer<Outline> outlines_;  // by node; only at radius 2
};

FlatRivals::FlatRivals(const Graph& graph, int radius)
    : graph_(graph), radius_(radius), outlines_(radius == 2 ? graph.nodeCount() : 0) {
  parallelFor(outlines_.size(), 8192, [&](size_t begin, size_t end) {
    for (size_t node = begin; node < end; ++node) {
      uint32_t signature = 0;
      for (const NodeId neighbor : graph.neighbors[node]) signature |= 1U << (neighbor * 0x9E3779B1U >> 27U);
      outlines_[node] = {static_cast<uint32_t>(graph.neighbors[node].size()), signature};
    }
  });
}

bool FlatRivals::isCovered(NodeId center, Memory& memory) const {
  const std::span<const NodeId> spokes = graph_.neighbors[center];
  if (radius_ == 1)
    return spokes.size() == 1 && (graph_.neighbors[spokes[0]].size() > 1 || spokes[0] < center);
  NodeId narrowest = spokes[0];
  NodeId widest = spokes[0];
  for (const NodeId spoke : spokes) {
    narrowest = outlines_[spoke].degree < outlines_[narrowest].degree ? spoke : narrowest;
    widest = outlines_[spoke].degree > outlines_[widest].degree ? spoke : widest;
  }
  const auto liesInBallOf = [&](NodeId node, NodeId neighbor) {
    return std::ranges::all_of(graph_.neighbors[node],
                               [&](NodeId other) { return isWithin(other, neighbor, memory); });
  };
  if (liesInBallOf(center, widest) && (widest < center || !liesInBallOf(widest, center))) return true;

  // The search goes down from the center first, where it soon finds one of any number of twins.
  const std::span<const NodeId> rivals = graph_.neighbors[narrowest];
  const auto own = std::ranges::lower_bound(rivals, center);
  const auto covers = [&](NodeId rival) {
    return isWithin(center, rival, memory) && (rival < center || outlines_[rival].degree > spokes.size());
  };
  return std::any_of(std::make_reverse_iterator(own), rivals.rend(), covers) ||
         std::any_of(own, rivals.end(), covers);
}

inline bool FlatRivals::isWithin(NodeId inner, NodeId outer, Memory& memory) const {
  return (outlines_[inner].signature & ~outlines_[outer].signature) == 0 &&
         outlines_[inner].degree <= outlines_[outer].degree &&
         (inner == outer || hasAllNeighborsOf(inner, outer, memory));
}

bool FlatRivals::hasAllNeighborsOf(NodeId inner, NodeId outer, Memory& memory) const {
  constexpr size_t kGlance = 32;
  constexpr size_t kMostKept = 1024;
  const std::span<const NodeId> nodes = graph_.neighbors[inner];
  if (!includesAll(graph_.neighbors[outer], nodes.first(std::min(nodes.size(), kGlance)))) return false;
  if (nodes.size() <= kGlance) return true;
  if (memory.size() > kMostKept) memory.clear();
  const auto [entry, isNew] = memory.try_emplace({inner, outer});
  if (isNew) entry->second = includesAll(graph_.neighbors[outer], nodes.subspan(kGlance));
  return entry->second;
}

}  // namespace

Buffer<BallVerdict> judgeFlatBalls(const Graph& graph, std::span<const uint8_t> isNearOddEdge, int radius,
                                   const Job& job) {
  Buffer<BallVerdict> verdicts(graph.nodeCount());
  const FlatRivals rivals(graph, radius);
  parallelFor(verdicts.size(), 1024, [&](size_t begin, size_t end) {
    job.checkpoint();
    FlatRivals::Memory memory;
    for (auto center = static_cast<NodeId>(begin); center < end; ++center) {
      if (graph.neighbors[center].empty()) continue;
      if (radius > 2 || (!isNearOddEdge.empty() && isNearOddEdge[center] != 0)) {
        verdicts[center] = BallVerdict::InDoubt;
      } else if (rivals.isCovered(center, memory)) {
        verdicts[center] = BallVerdict::Covered;
      }
    }
  });
  return verdicts;
}

}  // namespace limno
