#include "search/ease/plain/plain_scorer.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <set>
#include <utility>

#include "base/parallel.h"
#include "base/scratch_pool.h"
#include "search/ease/plain/plain_regions.h"
#include "search/ease/steiner.h"
#include "search/graph/ball_walker.h"

namespace limno {
namespace {

using Vector = std::vector<double>;

// A Region is the subgraph that a ball induces. Its nodes are numbered by their position in the ball.
class Region {
 public:
  Region(const Graph& graph, const BallWalker& ball) : members_(ball.members()), degrees_(members_.size()) {
    for (uint32_t node = 0; node < members_.size(); ++node) {
      for (const NodeId neighbor : graph.neighbors[members_[node]]) {
        if (!ball.contains(neighbor)) continue;
        steps_.emplace_back(node, ball.position(neighbor));
        ++degrees_[node];
      }
    }
  }

  // Returns 1 for each node that holds the keyword, and 0 for the others.
  Vector holders(const std::vector<uint32_t>& held, size_t keyword) const {
    Vector indicator(members_.size());
    for (size_t node = 0; node < members_.size(); ++node)
      indicator[node] = held[members_[node]] >> keyword & 1U;
    return indicator;
  }

  // Returns, for each node, the sum of its closeness to the nodes that `indicator` marks.
  Vector closenessTo(const Vector& indicator, int radius) const {
    Vector closeness = indicator;
    Vector routes = indicator;
    Vector shorter(indicator.size());
    for (int length = 1; length <= 2 * radius; ++length) {
      Vector longer(indicator.size());
      for (const auto& [from, to] : steps_) longer[to] += routes[from];
      for (size_t node = 0; node < longer.size(); ++node) {
        longer[node] -= (degrees_[node] - (length > 2 ? 1 : 0)) * shorter[node];
        closeness[node] += longer[node] / ((length + 1) * (length + 1));
      }
      shorter = std::exchange(routes, std::move(longer));
    }
    return closeness;
  }

  std::vector<NodeId> steinerGraph(const BallWalker& ball, std::vector<NodeId> content) const {
    std::vector<LocalEdge> edges;
    for (const auto& [from, to] : steps_) {
      if (from < to) edges.push_back({from, to});
    }
    for (NodeId& node : content) node = ball.position(node);
    return steinerNodes(members_, edges, content);
  }

 private:
  std::span<const NodeId> members_;
  Vector degrees_;
  std::vector<std::pair<uint32_t, uint32_t>> steps_;  // each edge in both directions
};

// Each entry pairs a keyword that the region holds with its text score.
using TextScores = std::vector<std::pair<size_t, double>>;

double pairSum(const Region& region, int radius, const std::vector<uint32_t>& held,
               const TextScores& textScores) {
  std::vector<Vector> holders;
  for (const auto& [keyword, score] : textScores) holders.push_back(region.holders(held, keyword));
  double total = 0;
  for (size_t a = 0; a + 1 < holders.size(); ++a) {
    const Vector closeness = region.closenessTo(holders[a], radius);
    for (size_t b = a + 1; b < holders.size(); ++b) {
      double sum = 0;
      double united = 0;
      for (size_t node = 0; node < closeness.size(); ++node) {
        sum += closeness[node] * holders[b][node];
        united += std::max(holders[a][node], holders[b][node]);
      }
      total += sum / united * (textScores[a].second + textScores[b].second);
    }
  }
  return total;
}

std::vector<RankedAnswer> bestAnswers(std::vector<RankedAnswer> left, const Graph& graph, int radius,
                                      const std::vector<uint32_t>& held, size_t top, const Job& job) {
  // The best score sorts last, and among equal scores the lowest center does.
  std::ranges::sort(left, {},
                    [](const RankedAnswer& region) { return std::pair(region.score, ~region.center); });
  BallWalker walker(graph);
  std::vector<RankedAnswer> answers;
  std::set<std::vector<NodeId>> contentsSeen;
  while (!left.empty() && answers.size() < top) {
    job.checkpoint();
    const auto ties =
        std::ranges::lower_bound(left, left.back().score * (1 - kScoreTolerance), {}, &RankedAnswer::score);
    const auto next = std::ranges::min_element(ties, left.end(), {}, &RankedAnswer::center);
    std::vector<NodeId> content;
    std::ranges::copy_if(walker.walk(next->center, radius), std::back_inserter(content),
                         [&](NodeId node) { return held[node] != 0; });
    std::ranges::sort(content);
    if (contentsSeen.insert(content).second)
      answers.push_back({next->center, next->score, Region(graph, walker).steinerGraph(walker, content)});
    left.erase(next);
  }
  return answers;
}

}  // namespace

PlainScorer::PlainScorer(Graph graph, int radius, const Job& job)
    : graph_(std::move(graph)), radius_(radius), centers_(findRegionsPlainly(graph_, radius, job)) {
  BallWalker walker(graph_);
  for (const NodeId center : centers_) {
    job.checkpoint();
    uint64_t& length = lengths_.emplace_back();
    for (const NodeId member : walker.walk(center, radius)) length += graph_.keywords[member].size();
    meanLength_ += static_cast<double>(length);
  }
  meanLength_ /= static_cast<double>(std::max<size_t>(centers_.size(), 1));
}

RankResult PlainScorer::rank(const RankQuery& query, const Job& job) const {
  const size_t keywords = query.keywords.size();
  ScratchPool<BallWalker> walkers([&] { return BallWalker(graph_); });
  std::vector<uint32_t> held(graph_.nodeCount());  // by node, a bit a keyword
  std::vector<std::vector<uint32_t>> inBall(keywords, std::vector<uint32_t>(graph_.nodeCount()));
  Vector rarity;
  for (size_t keyword = 0; keyword < keywords; ++keyword) {
    walkers.lend([&](BallWalker& walker) {
      for (const NodeId holder : graph_.holdersOf(query.keywords[keyword])) {
        job.checkpoint();
        held[holder] |= 1U << keyword;
        for (const NodeId center : walker.walk(holder, radius_)) ++inBall[keyword][center];
      }
    });
    const auto holding =
        std::ranges::count_if(centers_, [&](NodeId center) { return inBall[keyword][center] > 0; });
    rarity.push_back(
        std::log((static_cast<double>(centers_.size()) + 1) / (static_cast<double>(holding) + 1)));
  }

  std::vector<RankedAnswer> qualifying;
  std::vector<TextScores> textScores;
  for (size_t region = 0; region < centers_.size(); ++region) {
    TextScores scores;
    for (size_t keyword = 0; keyword < keywords; ++keyword) {
      const double count = inBall[keyword][centers_[region]];
      if (count == 0) continue;
      scores.emplace_back(keyword, (1 + std::log(1 + std::log(1 + count))) * rarity[keyword] /
                                       (0.8 + 0.2 * static_cast<double>(lengths_[region]) / meanLength_));
    }
    if (scores.size() < query.keywordsNeeded()) continue;
    qualifying.push_back({centers_[region], scores.front().second});
    textScores.push_back(std::move(scores));
  }

  parallelFor(keywords == 1 ? 0 : qualifying.size(), 32, [&](size_t begin, size_t end) {
    walkers.lend([&](BallWalker& walker) {
      for (size_t i = begin; i < end; ++i) {
        job.checkpoint();
        walker.walk(qualifying[i].center, radius_);
        qualifying[i].score = pairSum(Region(graph_, walker), radius_, held, textScores[i]);
      }
    });
  });
  return {bestAnswers(std::move(qualifying), graph_, radius_, held, query.top, job), textScores.size()};
}

}  // namespace limno
