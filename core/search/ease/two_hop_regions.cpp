// In a bipartite graph, the ball of radius 2 around c is N(c) on one side, and all their neighbors on the
// other. So no ball need be laid out to compare it. That of c lies in that of d exactly when
//   - d is on c's side, and N(c) lies in N(d); or
//   - d is a neighbor of c, and N(p) lies in N(d) for every neighbor p of c.

#include <algorithm>
#include <atomic>
#include <iterator>
#include <map>
#include <mutex>

#include "base/parallel.h"
#include "base/phrase.h"
#include "base/scratch_pool.h"
#include "search/ease/region_finders.h"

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
    uint32_t signature;  // a bit for each neighbor, which rules out most non-subsets quickly
  };

  // Regions are numbered as they are measured. A node counts as seen in every region up to its stamp.
  struct Marks {
    Buffer<uint32_t> stamps;
    uint32_t latest = 0;                             // the last region that is done
    std::vector<std::pair<NodeId, NodeId>> centers;  // each after its second widest neighbor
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

  // Returns whether every neighbor of `inner` is also a neighbor of `outer`.
  bool isWithin(NodeId inner, NodeId outer) const {
    if ((outlines_[inner].signature & ~outlines_[outer].signature) != 0 || degree(inner) > degree(outer))
      return false;
    if (inner == outer) return true;
    constexpr size_t kGlance = 32;
    const std::span<const NodeId> nodes = around(inner);
    if (!includes(around(outer), nodes.first(std::min(nodes.size(), kGlance)))) return false;
    if (nodes.size() <= kGlance) return true;
    // The result is cached, because the same two hubs are compared once for each neighbor that they share.
    std::unique_lock lock(mutex_);
    if (const auto known = hubPairs_.find({inner, outer}); known != hubPairs_.end()) return known->second;
    lock.unlock();
    const bool within = includes(around(outer), nodes.subspan(kGlance));
    lock.lock();
    return hubPairs_[{inner, outer}] = within;
  }

  static bool includes(std::span<const NodeId> sorted, std::span<const NodeId> some) {
    return std::ranges::all_of(some, [&](NodeId node) {
      sorted = {std::ranges::lower_bound(sorted, node), sorted.end()};
      return !sorted.empty() && sorted.front() == node;
    });
  }

  bool liesInNeighborsBall(NodeId center, NodeId neighbor) const {
    return std::ranges::all_of(around(center), [&](NodeId other) { return isWithin(other, neighbor); });
  }

  // Sets widest_[center] to the neighbor of the highest degree if the ball is a region, and else to kNoNode.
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
    // The search goes downward from the center first, where it soon finds a twin however many there are.
    const std::span<const NodeId> rivals = around(narrowest);
    const auto own = std::ranges::lower_bound(rivals, center);
    const auto covers = [&](NodeId other) {
      return (other < center || degree(other) > degree(center)) && isWithin(center, other);
    };
    if (std::any_of(std::make_reverse_iterator(own), rivals.rend(), covers) ||
        std::any_of(own, rivals.end(), covers))
      return;
    if (liesInNeighborsBall(center, widest) && (widest < center || !liesInNeighborsBall(widest, center)))
      return;
    widest_[center] = widest;
  }

  // Returns the hub itself if the center has no other neighbor.
  NodeId secondWidest(NodeId center, NodeId hub) const {
    NodeId second = hub;
    for (const NodeId neighbor : around(center)) {
      if (neighbor != hub && (second == hub || degree(neighbor) > degree(second))) second = neighbor;
    }
    return second;
  }

  // Measures the regions whose center has `hub` as its widest neighbor. The hub's neighbors are in all of
  // them and are visited once, and so are those of a second widest neighbor that several centers share. That
  // keeps the cost of one hub, or of two, linear.
  void measureAround(NodeId hub, Marks& marks) {
    std::vector<std::pair<NodeId, NodeId>>& centers = marks.centers;
    centers.clear();
    for (const NodeId center : around(hub)) {
      if (widest_[center] == hub) centers.emplace_back(secondWidest(center, hub), center);
    }
    if (centers.empty()) return;
    std::ranges::sort(centers);
    const BallMeasure ofHub = withUnseen({}, hub, centers.size(), marks);
    for (auto group = centers.begin(); group != centers.end();) {
      const NodeId second = group->first;
      const auto end =
          std::find_if(group, centers.end(), [&](const auto& entry) { return entry.first != second; });
      const BallMeasure ofBoth =
          second == hub ? ofHub : withUnseen(ofHub, second, static_cast<size_t>(end - group), marks);
      for (; group != end; ++group, ++marks.latest) {
        if (centers.size() > kNodesATask) job_.checkpoint();
        BallMeasure ball{ofBoth.length, ofBoth.size + degree(group->second)};
        for (const NodeId neighbor : around(group->second)) {
          ball.length += graph_.keywords[neighbor].size();
          if (neighbor != hub && neighbor != second) ball = withUnseen(ball, neighbor, 1, marks);
        }
        balls_[group->second] = ball;
      }
    }
  }

  // Adds the spoke's unseen neighbors to the ball, and marks them as seen in the next `regions` regions. The
  // loop has no branch, because whether a node is new is too random to predict.
  BallMeasure withUnseen(BallMeasure ball, NodeId spoke, size_t regions, Marks& marks) const {
    uint32_t* const stamps = marks.stamps.data();
    const uint64_t* const offsets = graph_.keywords.offsets.span().data();
    const uint32_t latest = marks.latest;
    const auto stamp = static_cast<uint32_t>(latest + regions);
    for (const NodeId node : around(spoke)) {
      const uint32_t unseen = stamps[node] <= latest ? 1 : 0;
      stamps[node] = std::max(stamps[node], stamp);
      ball.size += unseen;
      ball.length += unseen * (offsets[node + 1] - offsets[node]);
    }
    return ball;
  }

  const Graph& graph_;
  const Job& job_;
  const std::string phase_ = phrase("Finding regions");
  std::atomic<size_t> visited_ = 0;
  mutable std::mutex mutex_;
  mutable std::map<std::pair<NodeId, NodeId>, bool> hubPairs_;
  // These three are indexed by node.
  Buffer<Outline> outlines_;
  Buffer<NodeId> widest_;
  RegionBalls balls_;
};

}  // namespace

RegionBalls findTwoHopRegions(const Graph& graph, const Job& job) {
  return TwoHopFinder(graph, job).find();
}

}  // namespace limno
