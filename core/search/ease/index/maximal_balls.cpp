// A *rival* covers a center if its ball contains the center's, and is larger or has the lower center. It must
// then be near every member of that ball, so only the nodes around the member with the smallest ball are
// tried. Sketches of the two balls rule out most of those without a look at either.

#include "search/ease/index/maximal_balls.h"

#include <array>
#include <bit>
#include <map>

#include "base/random.h"
#include "search/graph/ball_walker.h"

namespace limno {
namespace {

// A Sketch holds the least hash among a set's nodes, for each of eight hash functions. A set's sketch is
// nowhere above that of a subset.
using Sketch = int16_t __attribute__((vector_size(16)));

// The hashes are the upper halves of floats, so that even the least of millions still differ.
Sketch sketchOf(NodeId node) {
  using Words = uint32_t __attribute__((vector_size(32)));
  using Integers = int32_t __attribute__((vector_size(32)));
  using Floats = float __attribute__((vector_size(32)));
  constexpr Words kFactors{0x9E3779B1, 0x85EBCA6B, 0xC2B2AE35, 0x27D4EB2F,
                           0x165667B1, 0xD3A2646D, 0xFD7046C5, 0xB55A4F09};
  const Words hashes = kFactors * static_cast<uint32_t>(Random(node).next()) >> 1U;
  const Floats floats = __builtin_convertvector(__builtin_convertvector(hashes, Integers), Floats);
  return __builtin_convertvector(__builtin_bit_cast(Words, floats) >> 16U, Sketch);
}

bool mayContain(Sketch outer, Sketch inner) {
  const auto above = std::bit_cast<std::array<uint64_t, 2>>(outer > inner);
  return (above[0] | above[1]) == 0;
}

// Returns for each node the least value within some hops of it, lane by lane for a Sketch.
template <class T, class ValueOf>
Buffer<T> leastWithin(const Graph& graph, int hops, const ValueOf& valueOf, const Job& job) {
  Buffer<T> least(graph.nodeCount());
  parallelFor(least.size(), 8192, [&](size_t begin, size_t end) {
    for (size_t node = begin; node < end; ++node) least[node] = valueOf(static_cast<NodeId>(node));
  });
  Buffer<T> next(hops > 0 ? least.size() : 0);
  for (int hop = 0; hop < hops; ++hop, std::swap(least, next)) {
    parallelFor(least.size(), 4096, [&](size_t begin, size_t end) {
      job.checkpoint();
      for (size_t node = begin; node < end; ++node) {
        T value = least[node];
        for (const NodeId neighbor : graph.neighbors[node])
          value = least[neighbor] < value ? least[neighbor] : value;
        next[node] = value;
      }
    });
  }
  return least;
}

bool areAdjacent(const Graph& graph, NodeId first, NodeId second) {
  if (graph.neighbors[first].size() > graph.neighbors[second].size()) std::swap(first, second);
  return std::ranges::binary_search(graph.neighbors[first], second);
}

// A CoverTest tells whether one ball contains another. It is not thread-safe.
class CoverTest {
 public:
  CoverTest(const Graph& graph, int radius)
      : graph_(graph), radius_(radius), aroundHub_(graph), aroundOther_(graph), aroundSpoke_(graph) {}

  // All that lies beyond a spoke is in the rival's ball if that spoke is the rival or next to it.
  bool contains(NodeId rival, NodeId center, NodeId hub) {
    if (radius_ == 1 && !areAdjacent(graph_, rival, center)) return false;
    return std::ranges::all_of(graph_.neighbors[center], [&](NodeId spoke) {
      return spoke == rival || areAdjacent(graph_, spoke, rival) ||
             (radius_ > 1 && containsAllBeyond(rival, spoke, rival == hub ? aroundHub_ : aroundOther_));
    });
  }

 private:
  // Results for two hubs are kept, because they are compared once for each neighbor that they share.
  bool containsAllBeyond(NodeId rival, NodeId spoke, BallWalker& inner) {
    constexpr size_t kNarrow = 32;
    constexpr size_t kMostKept = 1024;
    if (graph_.neighbors[spoke].size() <= kNarrow) return checkAllBeyond(rival, spoke, inner);
    if (known_.size() > kMostKept) known_.clear();
    const auto [entry, isNew] = known_.try_emplace({rival, spoke});
    if (isNew) entry->second = checkAllBeyond(rival, spoke, inner);
    return entry->second;
  }

  bool checkAllBeyond(NodeId rival, NodeId spoke, BallWalker& inner) {
    if (inner.members().empty() || inner.members().front() != rival) inner.walk(rival, radius_ - 1);
    const auto isInner = [&](NodeId node) { return inner.contains(node); };
    const auto isMember = [&](NodeId node) {
      return isInner(node) || std::ranges::any_of(graph_.neighbors[node], isInner);
    };
    const auto hasOnlyMembersNear = [&](NodeId node) {
      return isInner(node) || (std::ranges::all_of(graph_.neighbors[node], isMember) && isMember(node));
    };
    return hasOnlyMembersNear(spoke) &&
           (radius_ == 2 || std::ranges::all_of(aroundSpoke_.walk(spoke, radius_ - 2), hasOnlyMembersNear));
  }

  const Graph& graph_;
  int radius_;
  // The first two keep the nodes nearer than the radius to the last rival that was the hub, and to the last
  // that was not.
  BallWalker aroundHub_;
  BallWalker aroundOther_;
  BallWalker aroundSpoke_;
  std::map<std::pair<NodeId, NodeId>, bool> known_;
};

class RivalSearch {
 public:
  struct Scratch {
    CoverTest test;
    BallWalker walker;
    NodeId lastCover = 0;
  };

  RivalSearch(const Graph& graph, int radius, std::span<const Region> balls, const Job& job)
      : graph_(graph),
        radius_(radius),
        balls_(balls),
        remotest_(leastWithin<uint64_t>(
            graph, radius - 1, [&](NodeId node) { return uint64_t{balls[node].size} << 32U | node; }, job)) {
    if (radius > 1) sketches_ = leastWithin<Sketch>(graph, radius, sketchOf, job);
  }

  bool isCovered(NodeId center, NodeId hub, Scratch& scratch) const {
    const auto covers = [&](NodeId rival) {
      if (radius_ > 1 && !mayContain(sketches_[rival], sketches_[center])) return false;
      if (!outranks(rival, center) || !scratch.test.contains(rival, center, hub)) return false;
      scratch.lastCover = rival;
      return true;
    };
    // Centers with the same neighbors follow each other in a group, and one rival covers them all.
    if (covers(hub) || covers(scratch.lastCover)) return true;

    uint64_t remotest = remotest_[center];
    for (const NodeId spoke : graph_.neighbors[center]) remotest = std::min(remotest, remotest_[spoke]);
    return std::ranges::any_of(scratch.walker.walk(static_cast<NodeId>(remotest), radius_), covers);
  }

 private:
  bool outranks(NodeId first, NodeId second) const {
    return balls_[first].size != balls_[second].size ? balls_[first].size > balls_[second].size
                                                     : first < second;
  }

  const Graph& graph_;
  int radius_;
  std::span<const Region> balls_;
  // By node, this has the smallest ball whose center is nearer than the radius: its size above its center.
  Buffer<uint64_t> remotest_;
  Buffer<Sketch> sketches_;  // by node, of its ball
};

}  // namespace

void keepMaximalBalls(const Graph& graph, const HubGroups& groups, int radius, std::span<Region> balls,
                      const Job& job) {
  const RivalSearch search(graph, radius, balls, job);
  Buffer<uint8_t> isCovered(balls.size());
  ScratchPool<RivalSearch::Scratch> pool(
      [&] { return RivalSearch::Scratch{CoverTest(graph, radius), BallWalker(graph)}; });
  groups.forEach(pool, job,
                 [&](NodeId hub, std::span<const HubGroups::Member> members, RivalSearch::Scratch& scratch) {
                   for (const auto [second, center] : members) {
                     if (center % 64 == 0) job.checkpoint();
                     isCovered[center] = search.isCovered(center, hub, scratch) ? 1 : 0;
                   }
                 });
  parallelFor(balls.size(), 16'384, [&](size_t begin, size_t end) {
    for (size_t node = begin; node < end; ++node) balls[node] = isCovered[node] != 0 ? Region{} : balls[node];
  });
}

}  // namespace limno
