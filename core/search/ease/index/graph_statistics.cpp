#include "search/ease/index/graph_statistics.h"

#include <algorithm>
#include <numeric>

#include "base/phrase.h"
#include "search/graph/components.h"
#include "search/graph/keyword_ranking.h"

namespace limno {
namespace {

std::vector<GraphStatistics::Hub> findHubs(const Graph& graph, size_t listed) {
  std::vector<NodeId> nodes(graph.nodeCount());
  std::iota(nodes.begin(), nodes.end(), 0);
  listed = std::min(listed, nodes.size());
  std::ranges::partial_sort(nodes, nodes.begin() + static_cast<ptrdiff_t>(listed), {},
                            [&](NodeId node) { return std::pair(-std::ssize(graph.neighbors[node]), node); });
  std::vector<GraphStatistics::Hub> hubs;
  for (const NodeId node : std::span(nodes).first(listed)) {
    hubs.push_back({node, graph.kind(node), std::string(graph.label(node)), graph.neighbors[node].size()});
  }
  return hubs;
}

}  // namespace

uint64_t Histogram::total() const {
  uint64_t sum = 0;
  for (const auto& [value, count] : counts) sum += count;
  return sum;
}

uint64_t Histogram::lowerMedian() const {
  const uint64_t half = (total() + 1) / 2;
  uint64_t passed = 0;
  for (const auto& [value, count] : counts) {
    passed += count;
    if (passed >= half) return value;
  }
  return 0;
}

double Histogram::mean() const {
  uint64_t sum = 0;
  for (const auto& [value, count] : counts) sum += value * count;
  return counts.empty() ? 0 : static_cast<double>(sum) / static_cast<double>(total());
}

GraphStatistics describeGraph(const Graph& graph, const RegionIndex& index, size_t listed, const Job& job) {
  job.report(phrase("Counting"));
  GraphStatistics statistics{.radius = index.radius};
  for (const std::string& name : graph.kindNames) statistics.kinds.push_back({name, 0});
  for (NodeId node = 0; node < graph.nodeCount(); ++node) {
    ++statistics.kinds[graph.kinds[node]].nodes;
    ++statistics.degrees.counts[graph.neighbors[node].size()];
  }
  for (const uint32_t size : findComponents(graph, job).sizes) ++statistics.componentSizes.counts[size];
  for (const NodeId center : index.centers.span())
    ++statistics.regionSizes.counts[index.regions[center].size];
  job.checkpoint();
  for (KeywordId id = 0; id < graph.keywordCount(); ++id)
    ++statistics.keywordOccurrences.counts[graph.postings[id].size()];

  statistics.hubs = findHubs(graph, listed);
  for (const KeywordId id : rankKeywords(graph, listed)) {
    job.checkpoint();
    uint64_t holders = 0;
    forEachDistinct(graph.postings[id], [&](NodeId, uint32_t) { ++holders; });
    statistics.topKeywords.push_back({std::string(graph.keyword(id)), graph.postings[id].size(), holders});
  }
  return statistics;
}

}  // namespace limno
