#include "search/ease/plain/plain_scorer.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <iterator>
#include <set>
#include <utility>

#include "base/random.h"
#include "base/scratch_pool.h"
#include "search/ease/steiner.h"
#include "search/graph/ball_walker.h"

namespace limno {
namespace {

using Vector = std::vector<double>;

// A Subgraph is the one that a ball induces. Its nodes are numbered by their position in the ball.
class Subgraph {
 public:
  Subgraph(const Graph& graph, const BallWalker& ball) : members_(ball.members()), degrees_(members_.size()) {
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

double pairSum(const Subgraph& region, int radius, const std::vector<uint32_t>& held,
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
      answers.push_back({next->center, next->score, Subgraph(graph, walker).steinerGraph(walker, content)});
    left.erase(next);
  }
  return answers;
}

}  // namespace

class PlainScorer::Ranking {
 public:
  Ranking(const PlainScorer& scorer, const RankQuery& query, const Job& job)
      : scorer_(scorer), query_(query), held_(graph_.nodeCount()), near_(graph_.nodeCount()) {
    const std::vector<NodeId>& centers = scorer.regions_.centers;
    BallWalker walker(graph_);
    for (size_t keyword = 0; keyword < query.keywords.size(); ++keyword) {
      job.checkpoint();
      const std::span<const NodeId> holders = graph_.holdersOf(query.keywords[keyword]);
      for (const NodeId holder : holders) held_[holder] |= 1U << keyword;
      for (const NodeId node : walker.walk(holders, scorer.radius_)) near_[node] |= 1U << keyword;
      const auto holding =
          std::ranges::count_if(centers, [&](NodeId center) { return walker.contains(center); });
      rarities_.push_back(
          std::log((static_cast<double>(centers.size()) + 1) / (static_cast<double>(holding) + 1)));
      ids_.push_back(graph_.findKeyword(query.keywords[keyword]));
    }
  }

  size_t keywordsIn(NodeId center) const { return static_cast<size_t>(std::popcount(near_[center])); }
  bool qualifies(NodeId center) const { return keywordsIn(center) >= query_.keywordsNeeded(); }

  double score(NodeId center, uint64_t length, BallWalker& ball) const {
    Vector occurrences(ids_.size());
    for (const NodeId member : ball.walk(center, scorer_.radius_)) {
      for (size_t keyword = 0; held_[member] != 0 && keyword < ids_.size(); ++keyword)
        occurrences[keyword] +=
            static_cast<double>(std::ranges::count(graph_.keywords[member], ids_[keyword]));
    }
    TextScores scores;
    for (size_t keyword = 0; keyword < ids_.size(); ++keyword) {
      if (occurrences[keyword] == 0) continue;
      scores.emplace_back(keyword, (1 + std::log(1 + std::log(1 + occurrences[keyword]))) *
                                       rarities_[keyword] /
                                       (0.8 + 0.2 * static_cast<double>(length) / scorer_.meanLength_));
    }
    return ids_.size() == 1 ? scores.front().second
                            : pairSum(Subgraph(graph_, ball), scorer_.radius_, held_, scores);
  }

  std::vector<RankedAnswer> bestOf(std::vector<RankedAnswer> scored, const Job& job) const {
    return bestAnswers(std::move(scored), graph_, scorer_.radius_, held_, query_.top, job);
  }

 private:
  const PlainScorer& scorer_;
  const Graph& graph_ = scorer_.graph_;
  const RankQuery& query_;
  // By node, these have a bit for each keyword that it holds, and that its ball holds.
  std::vector<uint32_t> held_;
  std::vector<uint32_t> near_;
  // These two are indexed by keyword.
  Vector rarities_;
  std::vector<std::optional<KeywordId>> ids_;
};

PlainScorer::PlainScorer(Graph graph, int radius, const Sampling& sampling, const Job& job)
    : graph_(std::move(graph)), radius_(radius), regions_(findRegionsPlainly(graph_, radius, sampling, job)) {
  for (const uint64_t length : regions_.lengths) meanLength_ += static_cast<double>(length);
  meanLength_ /= static_cast<double>(std::max<size_t>(regions_.lengths.size(), 1));
}

PlainScorer::Result PlainScorer::rank(const RankQuery& query, const Sampling& sampling,
                                      const Job& job) const {
  constexpr size_t kRegionsATask = 16;
  const Ranking ranking(*this, query, job);
  std::vector<uint32_t> qualifying;
  for (uint32_t region = 0; region < regions_.centers.size(); ++region) {
    if (ranking.qualifies(regions_.centers[region])) qualifying.push_back(region);
  }
  if (sampling.seconds) {
    Random(sampling.seed, "scores").shuffleFront(qualifying, qualifying.size());
    std::ranges::stable_sort(qualifying, std::greater<>(),
                             [&](uint32_t region) { return ranking.keywordsIn(regions_.centers[region]); });
  }

  std::vector<RankedAnswer> scored(qualifying.size(), {kNoNode});
  ScratchPool<BallWalker> walkers([&] { return BallWalker(graph_); });
  const size_t tasks = (scored.size() + kRegionsATask - 1) / kRegionsATask;
  const bool isWhole = workThrough(tasks, sampling, job, [&](size_t task, const Job& limited) {
    walkers.lend([&](BallWalker& walker) {
      for (size_t i = task * kRegionsATask; i < std::min(scored.size(), (task + 1) * kRegionsATask); ++i) {
        limited.checkpoint();
        const NodeId center = regions_.centers[qualifying[i]];
        scored[i] = {center, ranking.score(center, regions_.lengths[qualifying[i]], walker)};
      }
    });
  });
  std::erase_if(scored, [](const RankedAnswer& region) { return region.center == kNoNode; });
  const size_t count = scored.size();
  return {{ranking.bestOf(std::move(scored), job), count}, !isWhole};
}

std::vector<RankedAnswer> PlainScorer::rankAmong(std::vector<NodeId> centers, const RankQuery& query,
                                                 const Job& job) const {
  std::ranges::sort(centers);
  centers.erase(std::unique(centers.begin(), centers.end()), centers.end());
  const Ranking ranking(*this, query, job);
  RegionTest test(graph_, radius_);
  BallWalker walker(graph_);
  std::vector<RankedAnswer> scored;
  for (const NodeId center : centers) {
    if (center >= graph_.nodeCount() || !ranking.qualifies(center)) continue;
    if (const std::optional<uint64_t> length = test.lengthAt(center, job))
      scored.push_back({center, ranking.score(center, *length, walker)});
  }
  return ranking.bestOf(std::move(scored), job);
}

}  // namespace limno
