// A ball can lie only inside the ball of a center that is near all of its members. So start with the centers
// near one member, and each time a candidate fails, let a member that it missed strike out others.

#include "ease/region_index.h"

#include <algorithm>
#include <atomic>
#include <numeric>

#include "base/parallel.h"
#include "base/phrase.h"
#include "base/scratch_pool.h"
#include "graph/ball_walker.h"
#include "graph/components.h"

namespace limno {
namespace {

struct Scratch {
  BallWalker own;
  BallWalker other;
  std::vector<NodeId> candidates;
};

class RegionFinder {
 public:
  RegionFinder(const Graph& graph, int radius, const Job& job)
      : graph_(graph),
        radius_(radius),
        job_(job),
        ballSizes_(graph.nodeCount()),
        covered_(graph.nodeCount()),
        lengths_(graph.nodeCount()) {}

  void findInto(RegionIndex& index) {
    forEachNode([&](NodeId node, Scratch& scratch) { measureBall(node, scratch.own); });
    forEachNode([&](NodeId node, Scratch& scratch) {
      if (covered_[node] != 0) return;
      covered_[node] = liesInAnotherBall(node, scratch) ? 1 : 0;
      if (covered_[node] != 0) return;
      for (const NodeId member : scratch.own.members()) lengths_[node] += graph_.keywords[member].size();
    });
    index.regionAt.assign(graph_.nodeCount(), kNoRegion);
    for (NodeId node = 0; node < graph_.nodeCount(); ++node) {
      if (covered_[node] != 0) continue;
      index.regionAt[node] = static_cast<RegionId>(index.centers.size());
      index.centers.push_back(node);
      index.lengths.push_back(lengths_[node]);
      index.sizes.push_back(ballSizes_[node]);
    }
  }

 private:
  template <class Visit>
  void forEachNode(const Visit& visit) {
    parallelFor(graph_.nodeCount(), 512, [&](size_t begin, size_t end) {
      scratch_.lend([&](Scratch& scratch) {
        for (size_t node = begin; node < end; ++node) {
          job_.checkpoint();
          visit(static_cast<NodeId>(node), scratch);
        }
      });
      job_.report(phrase("Finding regions"),
                  static_cast<double>(visited_ += end - begin) / 2 / graph_.nodeCount());
    });
  }

  bool isLeaf(NodeId node) const { return graph_.neighbors[node].size() == 1; }

  // Whether the first's ball would be the region, given that it contains the second's.
  bool outranks(NodeId first, NodeId second) const {
    return ballSizes_[first] != ballSizes_[second] ? ballSizes_[first] > ballSizes_[second] : first < second;
  }

  // A leaf's ball lies in its neighbor's and is known from it, which keeps a star's cost linear.
  void measureBall(NodeId node, BallWalker& walker) {
    if (isLeaf(node) && !isLeaf(graph_.neighbors[node][0])) return;
    ballSizes_[node] = static_cast<uint32_t>(walker.walk(node, radius_).size());
    if (isLeaf(node)) return;
    bool hadLeaf = false;
    for (const NodeId neighbor : graph_.neighbors[node]) {
      if (!isLeaf(neighbor)) continue;
      ballSizes_[neighbor] = std::max(2U, walker.innerCount());
      covered_[neighbor] = outranks(node, neighbor) || hadLeaf ? 1 : 0;
      hadLeaf = true;
    }
  }

  // Of the members that pass the test, the one with the smallest ball; kNoNode if none does.
  template <class Test>
  NodeId mostRemote(std::span<const NodeId> members, const Test& test) const {
    NodeId best = kNoNode;
    uint32_t smallest = std::numeric_limits<uint32_t>::max();
    for (const NodeId member : members) {
      if (ballSizes_[member] > smallest || !test(member)) continue;
      best = member;
      smallest = ballSizes_[member];
    }
    return best;
  }

  bool liesInAnotherBall(NodeId center, Scratch& scratch) const {
    const std::span<const NodeId> members = scratch.own.walk(center, radius_);
    std::vector<NodeId>& candidates = scratch.candidates;
    candidates.clear();
    for (const NodeId node : scratch.other.walk(mostRemote(members, [](NodeId) { return true; }), radius_)) {
      if (scratch.own.contains(node) && outranks(node, center)) candidates.push_back(node);
    }
    while (!candidates.empty()) {
      scratch.other.walk(candidates.front(), radius_);
      const NodeId missed =
          mostRemote(members, [&](NodeId member) { return !scratch.other.contains(member); });
      if (missed == kNoNode) return true;
      scratch.other.walk(missed, radius_);
      std::erase_if(candidates, [&](NodeId node) { return !scratch.other.contains(node); });
    }
    return false;
  }

  const Graph& graph_;
  int radius_;
  const Job& job_;
  // By node:
  std::vector<uint32_t> ballSizes_;
  std::vector<uint8_t> covered_;
  std::vector<uint64_t> lengths_;
  std::atomic<size_t> visited_ = 0;
  ScratchPool<Scratch> scratch_{[this] { return Scratch{BallWalker(graph_), BallWalker(graph_)}; }};
};

}  // namespace

uint64_t RegionIndex::bytes() const {
  return std::span(centers).size_bytes() + std::span(lengths).size_bytes() + std::span(sizes).size_bytes() +
         std::span(regionAt).size_bytes();
}

RegionIndex buildRegionIndex(const Graph& graph, int radius, const Job& job) {
  RegionIndex index{.radius = radius};
  parallelInvoke([&] { RegionFinder(graph, radius, job).findInto(index); },
                 [&] { index.bipartite = findComponents(graph, job).bipartite; });
  const uint64_t total = std::accumulate(index.lengths.begin(), index.lengths.end(), uint64_t{0});
  index.meanLength =
      static_cast<double>(total) / static_cast<double>(std::max<size_t>(index.centers.size(), 1));
  return index;
}

}  // namespace limno
