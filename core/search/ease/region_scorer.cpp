#include "search/ease/region_scorer.h"

namespace limno {

double RegionScorer::score(NodeId center, std::span<const NodeId> nodes, const Content& content,
                           const TextScore& text) {
  ByKeyword<uint64_t> occurrences{};
  for (const NodeId node : nodes) content.countAt(node, occurrences);
  ByKeyword<double> textScores;
  for (int keyword = 0; keyword < static_cast<int>(content.keywordCount()); ++keyword)
    textScores[keyword] = text.of(keyword, occurrences[keyword], index_.weightAt(center));
  if (content.keywordCount() == 1) return textScores[0];
  core_.cut(center, nodes);
  return pairs_.score(core_, content, textScores);
}

std::vector<NodeId> RegionScorer::steinerGraphOf(NodeId center, std::span<const NodeId> nodes) {
  if (nodes.size() == 1) return {nodes[0]};
  core_.cut(center, nodes);
  return steinerNodes(core_.members(), core_.edges(), core_.content());
}

}  // namespace limno
