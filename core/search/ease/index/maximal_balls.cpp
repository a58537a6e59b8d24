// A *rival* covers a center if its ball contains the center's, and is larger or has the lower center. It must
// then be near every member of that ball, so only the nodes around one member, the *witness*, are tried. That
// is the member with the smallest ball. Centers often have the same witness, and then share the walk around
// it. Sketches of two balls rule out most rivals without a look at either.

#include "search/ease/index/maximal_balls.h"

#include <array>
#include <bit>

#include "base/random.h"
#include "search/ease/index/cover_test.h"
#include "search/graph/ball_walker.h"
#include "search/graph/counting_sort.h"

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

class RivalSearch {
 public:
  struct Scratch {
    CoverTest test;
    BallWalker walker;
    // These two list the rivals around one witness.
    Buffer<NodeId> rivals;
    Buffer<Sketch> sketches;
    Buffer<NodeId> likely;  // the rivals of one center that its sketch allows
    size_t centersTried = 0;
  };

  RivalSearch(const Graph& graph, int radius, std::span<const Region> balls, bool usesSketches,
              const Job& job)
      : graph_(graph),
        radius_(radius),
        balls_(balls),
        remotest_(leastWithin<uint64_t>(
            graph, radius - 1, [&](NodeId node) { return uint64_t{balls[node].size - 1} << 32U | node; },
            job)) {
    if (usesSketches) sketches_ = leastWithin<Sketch>(graph, radius, sketchOf, job);
  }

  bool covers(NodeId rival, NodeId center, Scratch& scratch) const {
    return mayContain(sketchAt(rival), sketchAt(center)) && outranks(rival, center) &&
           scratch.test.memberMissedBy(rival, center) == kNoNode;
  }

  NodeId witnessOf(NodeId center) const {
    uint64_t remotest = remotest_[center];
    for (const NodeId spoke : graph_.neighbors[center]) remotest = std::min(remotest, remotest_[spoke]);
    return static_cast<NodeId>(remotest);
  }

  // Calls isCovered(center) for each of these centers that is.
  template <class IsCovered>
  void searchAround(NodeId witness, std::span<const NodeId> centers, Scratch& scratch, const Job& job,
                    const IsCovered& isCovered) const {
    listRivals(witness, centers, scratch);
    // Centers with the same neighbors are many, and one rival covers them all.
    NodeId lastCover = witness;
    for (const NodeId center : centers) {
      if (++scratch.centersTried % 64 == 0) job.checkpoint();
      const NodeId cover = covers(lastCover, center, scratch) ? lastCover : findCover(center, scratch);
      if (cover == kNoNode) continue;
      lastCover = cover;
      isCovered(center);
    }
  }

 private:
  NodeId findCover(NodeId center, Scratch& scratch) const {
    Buffer<NodeId>& likely = scratch.likely;
    likely.resize(0);
    const Sketch sketch = sketchAt(center);
    const Sketch* const sketches = scratch.sketches.data();
    for (size_t place = scratch.rivals.size(); place-- > 0;) {
      if (mayContain(sketches[place], sketch) && outranks(scratch.rivals[place], center))
        likely.add(scratch.rivals[place]);
    }
    while (!likely.empty()) {
      const NodeId rival = likely.back();
      likely.resize(likely.size() - 1);
      const NodeId missed = scratch.test.memberMissedBy(rival, center);
      if (missed == kNoNode) return rival;
      scratch.test.strikeOutAllThatMiss(missed, likely);
    }
    return kNoNode;
  }

  void listRivals(NodeId witness, std::span<const NodeId> centers, Scratch& scratch) const {
    Sketch loosest = sketchAt(centers.front());
    for (const NodeId center : centers) loosest = loosest < sketchAt(center) ? sketchAt(center) : loosest;
    const std::span<const NodeId> near = scratch.walker.walk(witness, radius_);
    scratch.rivals.resize(near.size());
    scratch.sketches.resize(near.size());
    NodeId* const rivals = scratch.rivals.data();
    Sketch* const sketches = scratch.sketches.data();
    size_t count = 0;
    for (const NodeId node : near) {
      rivals[count] = node;
      sketches[count] = sketchAt(node);
      count += mayContain(sketches[count], loosest) ? 1 : 0;
    }
    scratch.rivals.resize(count);
  }

  Sketch sketchAt(NodeId node) const { return sketches_.empty() ? Sketch{} : sketches_[node]; }

  // A ball that is known to be covered has no size, and need not be tried, as the one that covers it will be.
  bool outranks(NodeId first, NodeId second) const {
    return balls_[first].size != balls_[second].size ? balls_[first].size > balls_[second].size
                                                     : first < second;
  }

  const Graph& graph_;
  int radius_;
  std::span<const Region> balls_;
  // By node, this has the smallest ball whose center is nearer than the radius: its size above its center. A
  // ball with no size counts as the largest.
  Buffer<uint64_t> remotest_;
  Buffer<Sketch> sketches_;  // by node, of its ball
};

// Takes a node or kNoNode for each node, and returns for each node those that name it.
Rows<NodeId> namersOf(std::span<const NodeId> named) {
  const auto forEachNamer = [&](const auto& visit) {
    for (NodeId node = 0; node < named.size(); ++node) {
      if (named[node] != kNoNode) visit(named[node], node);
    }
  };
  Buffer<uint64_t> offsets;
  Buffer<NodeId> namers;
  countingSort(named.size(), forEachNamer, offsets, namers);
  return makeRows(std::move(offsets), std::move(namers));
}

}  // namespace

void keepMaximalBalls(const Graph& graph, const HubGroups& groups, int radius,
                      std::span<BallVerdict> verdicts, std::span<Region> balls, const Job& job) {
  const auto inDoubt = static_cast<size_t>(std::ranges::count(verdicts, BallVerdict::InDoubt));
  if (inDoubt == 0) return;
  // Sketches are made for the whole graph, which does not pay for a few centers, nor at radius 1.
  const bool usesSketches = radius > 1 && inDoubt > balls.size() / 32;
  const RivalSearch search(graph, radius, balls, usesSketches, job);
  ScratchPool<RivalSearch::Scratch> pool(
      [&] { return RivalSearch::Scratch{CoverTest(graph, radius), BallWalker(graph)}; });
  Buffer<NodeId> witnesses(balls.size());
  std::ranges::fill(witnesses, kNoNode);
  groups.forEach(pool, job,
                 [&](NodeId hub, std::span<const HubGroups::Member> members, RivalSearch::Scratch& scratch) {
                   for (const auto [second, center] : members) {
                     if (verdicts[center] != BallVerdict::InDoubt) continue;
                     if (++scratch.centersTried % 64 == 0) job.checkpoint();
                     if (search.covers(hub, center, scratch)) {
                       verdicts[center] = BallVerdict::Covered;
                     } else {
                       witnesses[center] = search.witnessOf(center);
                     }
                   }
                 });

  const Rows<NodeId> byWitness = namersOf(witnesses);
  parallelFor(balls.size(), 256, [&](size_t begin, size_t end) {
    if (byWitness.offsets[begin] == byWitness.offsets[end]) return;
    pool.lend([&](RivalSearch::Scratch& scratch) {
      for (auto witness = static_cast<NodeId>(begin); witness < end; ++witness) {
        if (!byWitness[witness].empty())
          search.searchAround(witness, byWitness[witness], scratch, job,
                              [&](NodeId center) { verdicts[center] = BallVerdict::Covered; });
      }
    });
  });
  parallelFor(balls.size(), 16'384, [&](size_t begin, size_t end) {
    for (size_t node = begin; node < end; ++node)
      balls[node] = verdicts[node] == BallVerdict::Covered ? Region{} : balls[node];
  });
}

}  // namespace limno
