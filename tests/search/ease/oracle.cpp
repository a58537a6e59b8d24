#include "search/ease/oracle.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace limno {
namespace {

using Nodes = std::set<NodeId>;

std::map<NodeId, Nodes> regionsOf(const Graph& graph, int radius) {
  std::vector<Nodes> balls;
  for (NodeId center = 0; center < graph.nodeCount(); ++center) {
    Nodes& ball = balls.emplace_back(Nodes{center});
    for (int hop = 0; hop < radius; ++hop) {
      for (const NodeId node : Nodes(ball))
        ball.insert(graph.neighbors[node].begin(), graph.neighbors[node].end());
    }
  }
  std::map<NodeId, Nodes> regions;
  for (NodeId center = 0; center < balls.size(); ++center) {
    bool maximal = true;
    for (NodeId other = 0; other < balls.size(); ++other) {
      if (std::ranges::includes(balls[other], balls[center]) &&
          (balls[other] != balls[center] || other < center))
        maximal = false;
    }
    if (maximal) regions[center] = balls[center];
  }
  return regions;
}

// Counts one keyword, or all if none is given.
double occurrences(const Graph& graph, const Nodes& nodes, const std::string& keyword = {}) {
  double count = 0;
  for (const NodeId node : nodes) {
    for (const KeywordId id : graph.keywords[node])
      count += keyword.empty() || graph.keyword(id) == keyword ? 1 : 0;
  }
  return count;
}

struct OracleRegion {
  const Graph& graph;
  const Nodes& nodes;
  int radius;

  Nodes holders(const std::string& keyword) const {
    Nodes found;
    std::ranges::copy_if(nodes, std::inserter(found, found.end()),
                         [&](NodeId node) { return occurrences(graph, {node}, keyword) > 0; });
    return found;
  }

  double routesOnward(NodeId here, NodeId cameFrom, int length, const Nodes& targets) const {
    double sum = targets.contains(here) ? 1.0 / ((length + 1) * (length + 1)) : 0;
    for (const NodeId next : graph.neighbors[here]) {
      if (length < 2 * radius && next != cameFrom && nodes.contains(next))
        sum += routesOnward(next, here, length + 1, targets);
    }
    return sum;
  }

  double similarity(const Nodes& first, const Nodes& second) const {
    double sum = 0;
    for (const NodeId start : first) sum += routesOnward(start, kNoNode, 0, second);
    Nodes united = first;
    united.insert(second.begin(), second.end());
    return sum / static_cast<double>(united.size());
  }

  void walkSimplePaths(std::vector<NodeId>& path, const Nodes& content, Nodes& answer) const {
    if (content.contains(path.back())) answer.insert(path.begin(), path.end());
    for (const NodeId next : graph.neighbors[path.back()]) {
      if (!nodes.contains(next) || std::ranges::count(path, next) > 0) continue;
      path.push_back(next);
      walkSimplePaths(path, content, answer);
      path.pop_back();
    }
  }
};

double textScore(const Graph& graph, const std::map<NodeId, Nodes>& regions, const Nodes& region,
                 const std::string& keyword) {
  const auto count = static_cast<double>(regions.size());
  double holding = 0;
  double meanLength = 0;
  for (const auto& [center, nodes] : regions) {
    holding += occurrences(graph, nodes, keyword) > 0 ? 1 : 0;
    meanLength += occurrences(graph, nodes) / count;
  }
  return (1 + std::log(1 + std::log(1 + occurrences(graph, region, keyword)))) *
         std::log((count + 1) / (holding + 1)) / (0.8 + 0.2 * occurrences(graph, region) / meanLength);
}

struct ScoredBall {
  double score = 0;
  Nodes content;
};

std::map<NodeId, ScoredBall> qualifying(const Graph& graph, const std::map<NodeId, Nodes>& regions,
                                        int radius, const RankQuery& query) {
  std::map<NodeId, ScoredBall> candidates;
  for (const auto& [center, nodes] : regions) {
    const OracleRegion region{graph, nodes, radius};
    ScoredBall candidate;
    std::vector<std::pair<Nodes, double>> held;
    for (const std::string& keyword : query.keywords) {
      const Nodes holders = region.holders(keyword);
      if (holders.empty()) continue;
      const double own = textScore(graph, regions, nodes, keyword);
      for (const auto& [others, theirs] : held)
        candidate.score += region.similarity(holders, others) * (own + theirs);
      if (query.keywords.size() == 1) candidate.score = own;
      held.emplace_back(holders, own);
      candidate.content.insert(holders.begin(), holders.end());
    }
    if (held.size() == query.keywords.size() || (held.size() >= 2 && !query.all))
      candidates[center] = candidate;
  }
  return candidates;
}

}  // namespace

std::vector<NodeId> oracleCenters(const Graph& graph, int radius) {
  std::vector<NodeId> centers;
  for (const auto& [center, nodes] : regionsOf(graph, radius)) centers.push_back(center);
  return centers;
}

std::vector<RankedAnswer> oracleRank(const Graph& graph, int radius, const RankQuery& query) {
  const std::map<NodeId, Nodes> regions = regionsOf(graph, radius);
  std::map<NodeId, ScoredBall> left = qualifying(graph, regions, radius, query);
  std::vector<RankedAnswer> answers;
  std::set<Nodes> seen;
  while (!left.empty() && answers.size() < query.top) {
    double best = 0;
    for (const auto& [center, candidate] : left) best = std::max(best, candidate.score);
    const auto next = left.extract(std::ranges::find_if(
        left, [&](const auto& entry) { return entry.second.score >= best * (1 - 1e-9); }));
    const Nodes& content = next.mapped().content;
    if (!seen.insert(content).second) continue;
    Nodes answer;
    for (const NodeId start : content) {
      std::vector path{start};
      OracleRegion{graph, regions.at(next.key()), radius}.walkSimplePaths(path, content, answer);
    }
    answers.push_back({next.key(), next.mapped().score, {answer.begin(), answer.end()}});
  }
  return answers;
}

}  // namespace limno
