#include "search/ease/index/hub_groups.h"

#include "search/graph/counting_sort.h"

namespace limno {
namespace {

constexpr size_t kMembersATask = 512;

struct WidestSpokes {
  NodeId hub;
  NodeId second;
};

// Ties go to the higher node, so that all centers rank their spokes alike.
WidestSpokes widestSpokesOf(const Graph& graph, NodeId center) {
  uint64_t first = 0;
  uint64_t second = 0;
  for (const NodeId spoke : graph.neighbors[center]) {
    const uint64_t rank = uint64_t{graph.neighbors[spoke].size()} << 32U | spoke;
    second = std::max(second, std::min(first, rank));
    first = std::max(first, rank);
  }
  if (first == 0) return {kNoNode, kNoNode};
  return {static_cast<NodeId>(first), static_cast<NodeId>(second == 0 ? first : second)};
}

}  // namespace

HubGroups::HubGroups(const Graph& graph, const Job& job) {
  const NodeId nodes = graph.nodeCount();
  Buffer<WidestSpokes> widest(nodes);
  parallelFor(nodes, 4096, [&](size_t begin, size_t end) {
    job.checkpoint();
    for (size_t node = begin; node < end; ++node)
      widest[node] = widestSpokesOf(graph, static_cast<NodeId>(node));
  });

  const auto forEachMember = [&](const auto& visit) {
    for (NodeId node = 0; node < nodes; ++node) {
      if (widest[node].hub != kNoNode) visit(widest[node].hub, Member{widest[node].second, node});
    }
  };
  countingSort(nodes, forEachMember, starts_, members_);

  for (NodeId hub = 0; hub < nodes;) {
    taskStarts_.push_back(hub);
    hub = static_cast<NodeId>(std::lower_bound(&starts_[hub], &starts_[nodes], starts_[hub] + kMembersATask) -
                              starts_.data());
  }
  taskStarts_.push_back(nodes);
  parallelFor(taskStarts_.size() - 1, 1, [&](size_t task, size_t) {
    job.checkpoint();
    for (NodeId hub = taskStarts_[task]; hub < taskStarts_[task + 1]; ++hub) {
      const std::span group(members_.data() + starts_[hub], members_.data() + starts_[hub + 1]);
      const auto order = [](Member member) { return uint64_t{member.second} << 32U | member.center; };
      if (!std::ranges::is_sorted(group, {}, order)) std::ranges::sort(group, {}, order);
    }
  });
}

}  // namespace limno
