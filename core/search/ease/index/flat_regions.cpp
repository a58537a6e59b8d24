// A region is flat if it has no odd edge, which settles most of them. Otherwise it is flat exactly when no
// edge joins two of the nodes at which a walk of r hops from its center can end.

#include "search/ease/index/flat_regions.h"

#include <numeric>

#include "search/graph/ball_walker.h"
#include "search/graph/components.h"

namespace limno {
namespace {

constexpr size_t kNodesAFlatTask = 8192;

template <class SideOf>
std::vector<NodeId> oddEndsBy(const Graph& graph, const SideOf& sideOf, const Job& job) {
  Buffer<uint8_t> isEnd(graph.nodeCount());
  parallelFor(isEnd.size(), kNodesAFlatTask, [&](size_t begin, size_t end) {
    job.checkpoint();
    for (size_t node = begin; node < end; ++node) {
      unsigned odd = 0;
      for (const NodeId neighbor : graph.neighbors[node]) odd |= ~(sideOf(node) ^ sideOf(neighbor)) & 1U;
      isEnd[node] = static_cast<uint8_t>(odd);
    }
  });
  std::vector<NodeId> ends;
  for (NodeId node = 0; node < isEnd.size(); ++node) {
    if (isEnd[node] != 0) ends.push_back(node);
  }
  return ends;
}

// The total of a union is whether an edge joins two of its walks' ends. The radius is 1 or 2.
class WalkEndUnions : public UnionMemory {
 public:
  WalkEndUnions(const Graph& graph, const Rows<NodeId>& upward, int radius)
      : graph_(graph), upward_(upward), radius_(radius), marks_(graph.nodeCount()) {}

  bool add(bool isJoined, std::span<const NodeId> spokes, Stamps stamps) {
    if (radius_ == 1) return isJoined || joins(spokes, stamps);
    return isJoined ||
           std::ranges::any_of(spokes, [&](NodeId spoke) { return joins(graph_.neighbors[spoke], stamps); });
  }

 private:
  struct Mark {
    uint32_t isEnd;
    uint32_t isAboveAnEnd;
  };

  bool joins(std::span<const NodeId> ends, Stamps stamps) {
    for (const NodeId node : ends) {
      if (marks_[node].isEnd > stamps.finished) continue;
      marks_[node].isEnd = stamps.last;
      uint32_t latest = marks_[node].isAboveAnEnd;
      for (const NodeId above : upward_[node]) {
        latest = std::max(latest, marks_[above].isEnd);
        marks_[above].isAboveAnEnd = std::max(marks_[above].isAboveAnEnd, stamps.last);
      }
      if (latest > stamps.finished) return true;
    }
    return false;
  }

  const Graph& graph_;
  const Rows<NodeId>& upward_;
  int radius_;
  Buffer<Mark> marks_;
};

std::vector<NodeId> endsOfOddEdges(const Graph& graph, const Job& job) {
  // Where the kinds of node show the sides, as papers and authors do, a stray edge can't mislead a search.
  std::vector<NodeId> ends = oddEndsBy(graph, [&](size_t node) { return unsigned{graph.kinds[node]}; }, job);
  if (ends.size() <= graph.nodeCount() / 64) return ends;
  const std::vector<uint8_t> sides = findComponents(graph, job).sides;
  return oddEndsBy(graph, [&](size_t node) { return unsigned{sides[node]}; }, job);
}

}  // namespace

Buffer<uint8_t> findNodesNearOddEdges(const Graph& graph, int radius, const Job& job) {
  const std::vector<NodeId> ends = endsOfOddEdges(graph, job);
  if (ends.empty()) return {};
  Buffer<uint8_t> isNear(graph.nodeCount());
  BallWalker walker(graph);
  for (const NodeId node : walker.walk(ends, radius)) isNear[node] = 1;
  return isNear;
}

Rows<NodeId> upwardEdges(const Graph& graph, const Job& job) {
  const auto rankOf = [&](size_t node) { return uint64_t{graph.neighbors[node].size()} << 32U | node; };
  Buffer<uint64_t> offsets(graph.nodeCount() + size_t{1});
  Buffer<NodeId> above(graph.edgeCount() + 1);
  uint64_t count = 0;
  for (NodeId node = 0; node < graph.nodeCount(); offsets[++node] = count) {
    if (node % kNodesAFlatTask == 0) job.checkpoint();
    const uint64_t rank = rankOf(node);
    for (const NodeId neighbor : graph.neighbors[node]) {
      above[count] = neighbor;
      count += rankOf(neighbor) > rank ? 1 : 0;
    }
  }
  above.resize(count);
  return makeRows(std::move(offsets), std::move(above));
}

void markFlatRegions(const Graph& graph, const HubGroups& groups, std::span<const uint8_t> isNearOddEdge,
                     const Rows<NodeId>& upward, int radius, std::span<Region> regions, const Job& job) {
  for (Region& region : regions) region.isFlat = region.size > 0 ? 1 : 0;
  if (isNearOddEdge.empty()) return;
  for (size_t node = 0; node < regions.size(); ++node) regions[node].isFlat &= 1U - isNearOddEdge[node];
  // No bound needs flat regions at a larger radius.
  if (radius > 2) return;

  const auto isInDoubt = [&](NodeId center) {
    return isNearOddEdge[center] != 0 && regions[center].size > 0;
  };
  ScratchPool<WalkEndUnions> pool([&] { return WalkEndUnions(graph, upward, radius); });
  groups.forEach(
      pool, job, [&](NodeId hub, std::span<const HubGroups::Member> members, WalkEndUnions& unions) {
        uniteSpokes(graph, hub, members, isInDoubt, unions, job,
                    [&](NodeId center, bool isJoined) { regions[center].isFlat = isJoined ? 0 : 1; });
      });
}

}  // namespace limno
