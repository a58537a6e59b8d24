// A ball can lie only inside the ball of a center that is near all of its members. So the candidates are the
// centers near one member, and each time a candidate fails, a member that it missed rules out others.

#include <algorithm>
#include <atomic>

#include "base/parallel.h"
#include "base/phrase.h"
#include "base/scratch_pool.h"
#include "search/ease/region_finders.h"
#include "search/graph/ball_walker.h"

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
        covered_(graph.nodeCount()) {}

  RegionBalls find() {
    RegionBalls balls(graph_.nodeCount());
    forEachNode([&](NodeId node, Scratch& scratch) { measureBall(node, scratch.own); });
    forEachNode([&](NodeId node, Scratch& scratch) {
      if (covered_[node] != 0) return;
      covered_[node] = liesInAnotherBall(node, scratch) ? 1 : 0;
      if (covered_[node] != 0) return;
      balls[node].size = ballSizes_[node];
      for (const NodeId member : scratch.own.members()) balls[node].length += graph_.keywords[member].size();
    });
    return balls;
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

  // Returns whether the first node's ball would be the region, given that it contains the second's.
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

  // Returns the member with the smallest ball among those that pass the test, or kNoNode if none passes.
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
  // These two are indexed by node.
  std::vector<uint32_t> ballSizes_;
  std::vector<uint8_t> covered_;

  std::atomic<size_t> visited_ = 0;
  ScratchPool<Scratch> scratch_{[this] { return Scratch{BallWalker(graph_), BallWalker(graph_)}; }};
};

}  // namespace

RegionBalls findRegionsOfAnyGraph(const Graph& graph, int radius, const Job& job) {
  return RegionFinder(graph, radius, job).find();
}

}  // namespace limno
