// The nodes near the rarest keyword are the candidates, and each other keyword strikes some out. Its last hop
// is the widest, so that one is taken from whichever side has fewer edges (after Beamer, Asanović and
// Patterson, "Direction-optimizing breadth-first search", 2012).

#include "tasks/holders.h"
#include "tasks/lookup_memory.h"

namespace limno {
namespace {

bool hasFewerEdges(const Graph& graph, std::span<const NodeId> nodes, uint64_t bound) {
  uint64_t edges = 0;
  return std::ranges::all_of(nodes,
                             [&](NodeId node) { return (edges += graph.neighbors[node].size()) < bound; });
}

void keepWithinOneMoreHop(const Graph& graph, Reach& reach, std::vector<NodeId>& candidates) {
  const auto isReached = [&](NodeId node) { return reach.contains(node); };
  if (hasFewerEdges(graph, candidates, 2 * reach.hopCost())) {
    std::erase_if(candidates, [&](NodeId node) {
      return !isReached(node) && std::ranges::none_of(graph.neighbors[node], isReached);
    });
    return;
  }
  reach.hop();
  size_t kept = 0;
  for (const NodeId node : candidates) {
    candidates[kept] = node;
    kept += isReached(node) ? 1 : 0;
  }
  candidates.resize(kept);
}

}  // namespace

NodeSet Lookup::connect(const RankQuery& query, int radius, const Job& job) const {
  const Holders holders(graph_, query);
  if (holders.lists().empty()) return {};
  std::vector<NodeId> candidates;
  memory_->reaches.lend([&](Reach& reach) {
    reach.start(holders.lists().front());
    for (int hop = 0; hop < radius; ++hop) reach.hop();
    candidates = reach.ascending();
    for (const Holders::List list : holders.lists().subspan(1)) {
      if (candidates.empty()) return;
      job.checkpoint();
      reach.start(list);
      for (int hop = 1; hop < radius; ++hop) reach.hop();
      keepWithinOneMoreHop(graph_, reach, candidates);
    }
  });
  NodeSet nodes;
  for (const NodeId node : candidates) nodes.add(node, query.top);
  return nodes;
}

}  // namespace limno
