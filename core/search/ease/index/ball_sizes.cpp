// A ball is its center, and the balls of one hop less around its spokes.

#include "search/ease/index/ball_sizes.h"

#include <atomic>
#include <optional>

#include "search/graph/ball_walker.h"

namespace limno {
namespace {

class BallUnions : public UnionMemory {
 public:
  BallUnions(const Graph& graph, int radius) : graph_(graph), radius_(radius), marks_(graph.nodeCount()) {
    for (NodeId node = 0; node < marks_.size(); ++node)
      marks_[node].length = static_cast<uint32_t>(graph.keywords[node].size());
    if (radius > 2) walker_.emplace(graph);
  }

  Region add(Region ball, std::span<const NodeId> spokes, Stamps stamps) {
    const std::span<const NodeId> inner = walker_ ? walker_->walk(spokes, radius_ - 2) : spokes;
    ball = withUnseen(ball, spokes, stamps);
    for (size_t i = 0; radius_ > 1 && i < inner.size(); ++i) {
      graph_.neighbors.prefetch(inner, i);
      ball = withUnseen(ball, graph_.neighbors[inner[i]], stamps);
    }
    return ball;
  }

 private:
  // The length lies beside the stamp, so that a node costs one miss of the cache.
  struct Mark {
    uint32_t stamp;
    uint32_t length;
  };

  // The loop has no branch, because whether a node is new is too random to predict.
  Region withUnseen(Region ball, std::span<const NodeId> nodes, Stamps stamps) {
    Mark* const marks = marks_.data();
    for (const NodeId node : nodes) {
      const Mark mark = marks[node];
      const uint32_t unseen = mark.stamp <= stamps.finished ? 1 : 0;
      marks[node].stamp = std::max(mark.stamp, stamps.last);
      ball.size += unseen;
      ball.length += mark.length & -unseen;
    }
    return ball;
  }

  const Graph& graph_;
  int radius_;
  Buffer<Mark> marks_;
  std::optional<BallWalker> walker_;
};

}  // namespace

Buffer<Region> measureBalls(const Graph& graph, const HubGroups& groups, int radius,
                            std::span<const BallVerdict> verdicts, const Job& job) {
  Buffer<Region> balls(graph.nodeCount());
  parallelFor(balls.size(), 16'384, [&](size_t begin, size_t end) {
    for (size_t node = begin; node < end; ++node) {
      if (verdicts[node] != BallVerdict::Covered) balls[node] = {graph.keywords[node].size(), 1};
    }
  });
  const auto mayBeRegion = [&](NodeId center) { return verdicts[center] != BallVerdict::Covered; };
  ScratchPool<BallUnions> pool([&] { return BallUnions(graph, radius); });
  groups.forEach(pool, job, [&](NodeId hub, std::span<const HubGroups::Member> members, BallUnions& unions) {
    uniteSpokes(graph, hub, members, mayBeRegion, unions, job, [&](NodeId center, Region ball) {
      // Beyond radius 1, the center is itself near its spokes.
      if (radius == 1) ball = {ball.length + balls[center].length, ball.size + 1};
      balls[center] = ball;
    });
  });
  return balls;
}

}  // namespace limno
