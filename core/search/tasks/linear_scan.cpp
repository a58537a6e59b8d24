#include "search/tasks/linear_scan.h"

#include <algorithm>
#include <bit>
#include <map>

namespace limno {
namespace {

class Scan {
 public:
  Scan(const Graph& graph, const RankQuery& query, const Job& job)
      : graph_(graph), query_(query), job_(job), bitOf_(graph.keywordCount()), held_(graph.nodeCount()) {
    for (KeywordId id = 0; id < graph.keywordCount(); ++id) {
      const auto found = std::ranges::find(query.keywords, graph.keyword(id));
      if (found != query.keywords.end()) bitOf_[id] = 1U << (found - query.keywords.begin());
    }
    forEachNode([&](NodeId node) {
      for (const KeywordId id : graph.keywords[node]) held_[node] |= bitOf_[id];
    });
  }

  NodeSet nodesWithin(int hops) const {
    std::vector<uint32_t> near = held_;
    for (int hop = 0; hop < hops; ++hop) {
      const std::vector<uint32_t> before = near;
      forEachNode([&](NodeId node) {
        for (const NodeId neighbor : graph_.neighbors[node]) near[node] |= before[neighbor];
      });
    }
    NodeSet nodes;
    forEachNode([&](NodeId node) {
      if (isEveryKeyword(near[node])) nodes.add(node, query_.top);
    });
    return nodes;
  }

  KeywordCounts aggregate() const {
    std::map<std::string_view, uint64_t> counts;
    forEachNode([&](NodeId node) {
      if (!isEveryKeyword(held_[node])) return;
      forEachDistinct(graph_.keywords[node], [&](KeywordId id, uint32_t) {
        if (bitOf_[id] == 0) ++counts[graph_.keyword(id)];
      });
    });
    KeywordCounts all;
    all.reserve(counts.size());
    for (const auto& [keyword, count] : counts) all.push_back({std::string(keyword), count});
    return highest(std::move(all), &KeywordCount::count);
  }

  SimilarNodes similar() const {
    SimilarNodes all;
    forEachNode([&](NodeId node) {
      if (held_[node] == 0) return;
      auto either = static_cast<double>(query_.keywords.size());
      forEachDistinct(graph_.keywords[node],
                      [&](KeywordId id, uint32_t) { either += bitOf_[id] == 0 ? 1 : 0; });
      all.push_back({node, std::popcount(held_[node]) / either});
    });
    return highest(std::move(all), &SimilarNode::score);
  }

 private:
  template <class Visit>
  void forEachNode(const Visit& visit) const {
    for (NodeId node = 0; node < graph_.nodeCount(); ++node) {
      if (node % 65536 == 0) job_.checkpoint();
      visit(node);
    }
  }

  bool isEveryKeyword(uint32_t bits) const { return std::popcount(bits) == std::ssize(query_.keywords); }

  // Ties keep their order.
  template <class Entry, class Figure>
  std::vector<Entry> highest(std::vector<Entry> entries, Figure figure) const {
    std::ranges::stable_sort(entries, std::greater<>(), figure);
    entries.resize(std::min(entries.size(), query_.top));
    return entries;
  }

  const Graph& graph_;
  const RankQuery& query_;
  const Job& job_;
  std::vector<uint32_t> bitOf_;  // by keyword: its bit, if the query has it
  std::vector<uint32_t> held_;   // by node
};

}  // namespace

Answer scanFor(const Graph& graph, int radius, const TaskRequest& request, const Job& job) {
  const Scan scan(graph, request.query, job);
  if (request.task == Task::Aggregate) return scan.aggregate();
  if (request.task == Task::Similar) return scan.similar();
  return scan.nodesWithin(request.task == Task::Connect ? radius : 0);
}

}  // namespace limno
