#include "search/ease/index/radius.h"

#include <algorithm>

#include "base/error.h"
#include "base/random.h"
#include "base/units.h"
#include "search/graph/ball_walker.h"

namespace limno {
namespace {

// A search on common words may lay out and score nearly every ball, at about 10 ns an edge. The limit grows
// with the graph, so that size alone never makes a radius too costly.
double costLimit(const Graph& graph) {
  return std::max(1e9, 2000.0 * static_cast<double>(graph.nodeCount() + graph.edgeCount()));
}

std::string roughly(double cost) {
  return formatCount(static_cast<uint64_t>(cost / 1e6));
}

}  // namespace

double estimateRadiusCost(const Graph& graph, int radius, const Job& job) {
  constexpr NodeId kSamples = 512;
  constexpr double kEnoughEdges = 2e8;  // so costly that more samples would not change the verdict
  const bool everyNode = graph.nodeCount() <= kSamples;
  Random random(1);
  BallWalker walker(graph);
  double edges = 0;
  NodeId sampled = 0;
  for (; sampled < std::min(kSamples, graph.nodeCount()) && edges < kEnoughEdges; ++sampled) {
    job.checkpoint();
    const NodeId center = everyNode ? sampled : static_cast<NodeId>(random.below(graph.nodeCount()));
    const std::span<const NodeId> members = walker.walk(center, radius);
    for (const NodeId member : members.first(walker.innerCount()))
      edges += static_cast<double>(graph.neighbors[member].size());
  }
  return sampled == 0 ? 0 : edges / sampled * graph.nodeCount();
}

RadiusChoice chooseRadius(const Graph& graph, int usualRadius, const RadiusRequest& request, const Job& job) {
  const int radius = request.radius.value_or(usualRadius);
  if (radius < 1 || radius > kLargestRadius) throw InputError(phrase("the radius must be from 1 to 4"));
  if (radius == 1 || request.force) return {radius};
  const double cost = estimateRadiusCost(graph, radius, job);
  if (cost <= costLimit(graph)) return {radius};

  const std::string reason = phrase(
      "radius {} is too costly for this graph: its balls hold about {} million edges in all, and the limit "
      "is {} million",
      radius, roughly(cost), roughly(costLimit(graph)));
  if (!request.radius) return {1, phrase("{}; radius 1 is used", reason)};
  throw InputError(phrase(
      "{}; take a smaller one, or insist with --force-radius (in a plan: force_radius = true)", reason));
}

}  // namespace limno
