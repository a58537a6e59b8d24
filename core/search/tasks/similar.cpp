// One pass over the postings counts what each node shares with the query, and a second scores and clears.

#include <utility>

#include "search/tasks/lookup_memory.h"
#include "search/tasks/top_k.h"

namespace limno {
namespace {

// The score is kept as a fraction, so that rejecting a node takes no division.
struct Overlap {
  NodeId node;
  uint32_t shared;
  uint64_t either;

  bool operator<(const Overlap& other) const {
    const uint64_t own = shared * other.either;
    const uint64_t others = other.shared * either;
    return own > others || (own == others && node < other.node);
  }
};

}  // namespace

SimilarNodes Lookup::similar(const RankQuery& query) const {
  std::array<std::span<const NodeId>, kMostQueryKeywords> storage;
  const auto lists = std::span(storage).first(query.keywords.size());
  for (size_t i = 0; i < lists.size(); ++i) lists[i] = graph_.holdersOf(query.keywords[i]);

  TopK<Overlap> best(query.top);
  memory_->overlaps.lend([&](std::vector<uint8_t>& overlaps) {
    const std::span counts(overlaps);
    for (const std::span<const NodeId> holders : lists) {
      NodeId previous = kNoNode;
      for (const NodeId node : holders) counts[node] += node != std::exchange(previous, node) ? 1 : 0;
    }
    for (const std::span<const NodeId> holders : lists) {
      for (const NodeId node : holders) {
        if (const uint32_t shared = std::exchange(counts[node], 0); shared > 0)
          best.offer({node, shared, lists.size() + keywordCounts_[node] - shared});
      }
    }
  });

  const std::vector<Overlap> overlaps = best.takeSorted();
  SimilarNodes nodes;
  nodes.reserve(overlaps.size());
  for (const auto& [node, shared, either] : overlaps)
    nodes.push_back({node, shared / static_cast<double>(either)});
  return nodes;
}

}  // namespace limno
