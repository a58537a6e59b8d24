#include "search/ease/region_core.h"

namespace limno {

void RegionCore::cutFrom(const Graph& graph, const BallWalker& ball, bool bipartite,
                         std::span<const KeywordMask> held) {
  members_.resize(ball.members().size());
  for (size_t i = 0; i < members_.size(); ++i) members_[i] = {0, 0, held[ball.members()[i]], 0};
  collectEdges(graph, ball, bipartite);
  peelDeadEnds();
  renumber(ball.members());
}

void RegionCore::collectEdges(const Graph& graph, const BallWalker& ball, bool bipartite) {
  edges_.clear();
  // In a bipartite graph no edge joins two nodes of the rim, so the rim, with its hubs, need not be scanned.
  const auto scanned = bipartite ? ball.innerCount() : static_cast<uint32_t>(members_.size());
  for (uint32_t here = 0; here < scanned; ++here) {
    for (const NodeId neighbor : graph.neighbors[ball.members()[here]]) {
      if (!ball.contains(neighbor) || ball.position(neighbor) < here) continue;
      const uint32_t there = ball.position(neighbor);
      edges_.push_back({here, there});
      ++members_[here].degree;
      members_[here].neighborsXor ^= there;
      ++members_[there].degree;
      members_[there].neighborsXor ^= here;
    }
  }
}

void RegionCore::peelDeadEnds() {
  for (uint32_t start = 0; start < members_.size(); ++start) {
    for (uint32_t end = start; members_[end].degree == 1 && members_[end].held == 0;) {
      const uint32_t stem = members_[end].neighborsXor;
      members_[end].degree = 0;
      --members_[stem].degree;
      members_[stem].neighborsXor ^= end;
      end = stem;
    }
  }
}

void RegionCore::renumber(std::span<const NodeId> ball) {
  nodes_.clear();
  degrees_.clear();
  content_.clear();
  for (Member& member : members_) {
    if (member.degree == 0 && member.held == 0) continue;
    member.coreNumber = static_cast<uint32_t>(degrees_.size());
    nodes_.push_back(ball[&member - members_.data()]);
    degrees_.push_back(member.degree);
    if (member.held != 0) content_.push_back({member.coreNumber, member.held});
  }
  size_t kept = 0;
  for (const Edge edge : edges_) {
    const Member& first = members_[edge.first];
    const Member& second = members_[edge.second];
    edges_[kept] = {first.coreNumber, second.coreNumber};
    kept += first.degree != 0 && second.degree != 0 ? 1 : 0;
  }
  edges_.resize(kept);
}

}  // namespace limno
