#include "search/ease/index/hub_groups.h"

#include <numeric>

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

HubGroups::HubGroups(const Graph& graph, const Job& job) : starts_(graph.nodeCount() + size_t{2}) {
  const NodeId nodes = graph.nodeCount();
  Buffer<WidestSpokes> widest(nodes);
  parallelFor(nodes, 4096, [&](size_t begin, size_t end) {
    job.checkpoint();
    for (size_t node = begin; node < end; ++node)
      widest[node] = widestSpokesOf(graph, static_cast<NodeId>(node));
  });

  // The starts are shifted by one, so that filling the groups moves each to its final value.
  for (const WidestSpokes spokes : widest) {
    if (spokes.hub != kNoNode) ++starts_[spokes.hub + 2];
  }
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  members_.resize(starts_.back());
  for (NodeId node = 0; node < nodes; ++node) {
    if (widest[node].hub != kNoNode) members_[starts_[widest[node].hub + 1]++] = {widest[node].second, node};
  }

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
