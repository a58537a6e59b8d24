// In a bipartite graph, the ball of radius 2 around c is N(c) on one side, and all their neighbors on the
// other. So no ball need be laid out to compare it. That of c lies in that of d exactly when
//   - d is on c's side, and N(c) lies in N(d); or
//   - d is a neighbor of c, and N(p) lies in N(d) for every neighbor p of c.

#include <algorithm>
#include <atomic>

#include "base/parallel.h"
#include "base/phrase.h"
#include "base/scratch_pool.h"
#include "ease/region_finders.h"

namespace limno {
namespace {

constexpr size_t kNodesATask = 512;

class TwoHopFinder {
 public:
  TwoHopFinder(const Graph& graph, const Job& job)
      : graph_(graph),
        job_(job),
        outlines_(graph.nodeCount()),
        widest_(graph.nodeCount()),
        balls_(graph.nodeCount()) {}

  RegionBalls find() {
    forEachRange([&](NodeId begin, NodeId end) {
      for (NodeId node = begin; node < end; ++node) outline(node);
    });
    forEachRange([&](NodeId begin, NodeId end) {
      for (NodeId node = begin; node < end; ++node) judge(node);
    });
    ScratchPool<Marks> pool([this] { return Marks{Buffer<uint32_t>(graph_.nodeCount())}; });
    forEachRange([&](NodeId begin, NodeId end) {
      pool.lend([&](Marks& marks) {
        for (NodeId node = begin; node < end; ++node) measureAround(node, marks);
      });
    });
    return std::move(balls_);
  }

 private:
  struct Outline {
    uint32_t degree;
    uint32_t signature;  // a bit for each neighbor, which turns most subsets down at a glance
  };

  // A node is seen if its stamp is at least that of the region at hand.
  struct Marks {
    Buffer<uint32_t> stamps;
    uint32_t latest = 0;
  };

  template <class Visit>
  void forEachRange(const Visit& visit) {
    parallelFor(graph_.nodeCount(), kNodesATask, [&](size_t begin, size_t end) {
      visit(static_cast<NodeId>(begin), static_cast<NodeId>(end));
      job_.report(phase_, static_cast<double>(visited_ += end - begin) / 3 / graph_.nodeCount());
    });
  }

  std::span<const NodeId> around(NodeId node) const { return graph_.neighbors[node]; }
  uint32_t degree(NodeId node) const { return outlines_[node].degree; }

  void outline(NodeId node) {
    uint32_t signature = 0;
    for (const NodeId neighbor : around(node)) signature |= 1U << (neighbor * 0x9E3779B1U >> 27U);
    outlines_[node] = {static_cast<uint32_t>(around(node).size()), signature};
  }

  // Whether the first's neighbors are all the second's.
  bool isWithin(NodeId inner, NodeId outer) const {
    if ((outlines_[inner].signature & ~outlines_[outer].signature) != 0 || degree(inner) > degree(outer))
      return false;
    std::span<const NodeId> rest = around(outer);
    return inner == outer || std::ranges::all_of(around(inner), [&](NodeId node) {
             rest = {std::ranges::lower_bound(rest, node), rest.end()};
             return !rest.empty() && rest.front() == node;
           });
  }

  bool liesInNeighborsBall(NodeId center, NodeId neighbor) const {
    return std::ranges::all_of(around(center), [&](NodeId other) { return isWithin(other, neighbor); });
  }

  // Notes a region's neighbor of the highest degree, and kNoNode for any other ball.
  void judge(NodeId center) {
    widest_[center] = kNoNode;
    if (degree(center) == 0) {
      balls_[center] = {graph_.keywords[center].size(), 1};
      return;
    }
    NodeId narrowest = around(center).front();
    NodeId widest = narrowest;
    for (const NodeId neighbor : around(center)) {
      narrowest = degree(neighbor) < degree(narrowest) ? neighbor : narrowest;
      widest = degree(neighbor) > degree(widest) ? neighbor : widest;
    }
    for (const NodeId other : around(narrowest)) {
      if ((degree(other) > degree(center) || other < center) && isWithin(center, other)) return;
    }
    if (liesInNeighborsBall(center, widest) && (widest < center || !liesInNeighborsBall(widest, center)))
      return;
    widest_[center] = widest;
  }

  // Measures the regions whose widest neighbor this is. Its neighbors are in all of them and are visited
  // once, which keeps a hub's cost linear.
  void measureAround(NodeId hub, Marks& marks) {
    const auto isOurs = [&](NodeId center) { return widest_[center] == hub; };
    const auto regions = static_cast<uint32_t>(std::ranges::count_if(around(hub), isOurs));
    if (regions == 0) return;
    BallMeasure shared{0, degree(hub)};
    for (const NodeId node : around(hub)) {
      marks.stamps[node] = marks.latest + regions;
      shared.length += graph_.keywords[node].size();
    }
    for (const NodeId center : around(hub)) {
      if (!isOurs(center)) continue;
      if (regions > kNodesATask) job_.checkpoint();
      const uint32_t stamp = ++marks.latest;
      BallMeasure ball{shared.length, shared.size + degree(center)};
      for (const NodeId neighbor : around(center)) {
        ball.length += graph_.keywords[neighbor].size();
        if (neighbor != hub) addUnseen(around(neighbor), stamp, marks, ball);
      }
      balls_[center] = ball;
    }
  }

  // No branch: whether a node is new is too random to predict.
  void addUnseen(std::span<const NodeId> nodes, uint32_t stamp, Marks& marks, BallMeasure& ball) const {
    uint32_t* const stamps = marks.stamps.data();
    const uint64_t* const offsets = graph_.keywords.offsets.span().data();
    BallMeasure added;
    for (const NodeId node : nodes) {
      const uint32_t unseen = stamps[node] < stamp ? 1 : 0;
      stamps[node] = std::max(stamps[node], stamp);
      added.size += unseen;
      added.length += unseen * (offsets[node + 1] - offsets[node]);
    }
    ball = {ball.length + added.length, ball.size + added.size};
  }

  const Graph& graph_;
  const Job& job_;
  const std::string phase_ = phrase("Finding regions");
  std::atomic<size_t> visited_ = 0;
  // By node:
  Buffer<Outline> outlines_;
  Buffer<NodeId> widest_;
  RegionBalls balls_;
};

}  // namespace

RegionBalls findTwoHopRegions(const Graph& graph, const Job& job) {
  return TwoHopFinder(graph, job).find();
}

}  // namespace limno
