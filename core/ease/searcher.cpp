// A node is in a center's ball exactly when the center is in the node's, so spreading r hops from a keyword's
// holders finds the regions that hold it. Those that qualify are cut down to their cores and scored in
// parallel.

#include "ease/searcher.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "base/parallel.h"
#include "base/scratch_pool.h"
#include "ease/pair_scorer.h"
#include "ease/score_queue.h"
#include "ease/steiner.h"

namespace limno {
namespace {

// For one piece of parallel work. All counts are zero between uses.
struct TaskMemory {
  BallWalker walker;
  std::vector<uint32_t> occurrences;  // by region
  RegionCore core;
  PairScorer scorer;
};

// For one query. All zero between uses.
struct QueryMemory {
  std::vector<KeywordMask> held;     // by node
  std::vector<uint32_t> rowPlusOne;  // by region
};

// Some holders of one keyword, and the regions that they lie in.
struct Spread {
  size_t keyword;
  std::span<const NodeId> holders;
  std::vector<std::pair<RegionId, uint32_t>> occurrences;
};

}  // namespace

struct Searcher::Memory {
  ScratchPool<TaskMemory> tasks;
  ScratchPool<QueryMemory> queries;
};

class Searcher::Search {
 public:
  Search(const Searcher& searcher, const RankQuery& query, QueryMemory& memory, const Job& job)
      : graph_(searcher.graph_),
        index_(searcher.index_),
        tasks_(searcher.memory_->tasks),
        query_(query),
        keywordCount_(query.keywords.size()),
        memory_(memory),
        job_(job) {}

  RankResult run() {
    std::vector<Spread> spreads = planSpreads();
    parallelFor(spreads.size(), 1, [&](size_t spread, size_t) {
      tasks_.lend([&](TaskMemory& task) { spreadFromHolders(spreads[spread], task); });
    });
    tabulate(spreads);
    std::vector<ScoredRegion> scored = scoreQualifying();
    RankResult result{.regionsScored = scored.size()};
    tasks_.lend(
        [&](TaskMemory& task) { result.answers = bestAnswers(ScoreQueue(std::move(scored)), task.walker); });

    for (const Spread& spread : spreads) {
      for (const NodeId holder : spread.holders) memory_.held[holder] = 0;
    }
    return result;
  }

 private:
  std::vector<Spread> planSpreads() {
    constexpr size_t kFewestHolders = 128;
    std::vector<Spread> spreads;
    for (size_t keyword = 0; keyword < keywordCount_; ++keyword) {
      const std::span<const NodeId> holders = graph_.holdersOf(query_.keywords[keyword]);
      for (const NodeId holder : holders) memory_.held[holder] |= 1U << keyword;
      const size_t share = std::max(kFewestHolders, holders.size() / availableThreads() + 1);
      for (size_t begin = 0; begin < holders.size(); begin += share) {
        spreads.push_back({keyword, holders.subspan(begin, std::min(share, holders.size() - begin))});
      }
    }
    return spreads;
  }

  void spreadFromHolders(Spread& spread, TaskMemory& task) const {
    forEachDistinct(spread.holders, [&](NodeId holder, uint32_t repeats) {
      job_.checkpoint();
      for (const NodeId node : task.walker.walk(holder, index_.radius)) {
        const RegionId region = index_.regionAt[node];
        if (region == kNoRegion) continue;
        if (task.occurrences[region] == 0) spread.occurrences.emplace_back(region, 0);
        task.occurrences[region] += repeats;
      }
    });
    for (auto& [region, count] : spread.occurrences) count = std::exchange(task.occurrences[region], 0);
  }

  void tabulate(const std::vector<Spread>& spreads) {
    std::vector<size_t> regionsHolding(keywordCount_);
    for (const Spread& spread : spreads) {
      for (const auto& [region, count] : spread.occurrences) {
        uint32_t& rowPlusOne = memory_.rowPlusOne[region];
        if (rowPlusOne == 0) {
          regions_.push_back(region);
          rowPlusOne = static_cast<uint32_t>(regions_.size());
          occurrences_.resize(regions_.size() * keywordCount_);
        }
        uint32_t& cell = occurrences_[(rowPlusOne - 1) * keywordCount_ + spread.keyword];
        regionsHolding[spread.keyword] += cell == 0 ? 1 : 0;
        cell += count;
      }
    }
    for (const RegionId region : regions_) memory_.rowPlusOne[region] = 0;
    for (const size_t holding : regionsHolding) {
      rarity_.push_back(
          std::log(static_cast<double>(index_.centers.size() + 1) / static_cast<double>(holding + 1)));
    }
  }

  std::span<const uint32_t> occurrencesIn(size_t row) const {
    return std::span(occurrences_).subspan(row * keywordCount_, keywordCount_);
  }

  std::vector<ScoredRegion> scoreQualifying() const {
    std::vector<size_t> rows;
    for (size_t row = 0; row < regions_.size(); ++row) {
      const size_t held = keywordCount_ - static_cast<size_t>(std::ranges::count(occurrencesIn(row), 0U));
      if (held >= query_.keywordsNeeded()) rows.push_back(row);
    }
    std::vector<ScoredRegion> scored(rows.size());
    parallelFor(rows.size(), keywordCount_ == 1 ? 4096 : 32, [&](size_t begin, size_t end) {
      tasks_.lend([&](TaskMemory& task) {
        for (size_t i = begin; i < end; ++i) scored[i] = score(rows[i], task);
      });
    });
    return scored;
  }

  ScoredRegion score(size_t row, TaskMemory& task) const {
    const RegionId region = regions_[row];
    const NodeId center = index_.centers[region];
    const double lengthNorm = 0.8 + 0.2 * static_cast<double>(index_.lengths[region]) / index_.meanLength;
    std::array<double, kMostQueryKeywords> textScores{};
    for (size_t keyword = 0; keyword < keywordCount_; ++keyword) {
      const double count = occurrencesIn(row)[keyword];
      if (count > 0)
        textScores[keyword] = (1 + std::log(1 + std::log(1 + count))) * rarity_[keyword] / lengthNorm;
    }
    if (keywordCount_ == 1) return {center, textScores[0]};
    job_.checkpoint();
    task.walker.walk(center, index_.radius);
    task.core.cutFrom(graph_, task.walker, index_.bipartite, memory_.held);
    return {center, task.scorer.score(task.core, index_.radius, textScores)};
  }

  std::vector<RankedAnswer> bestAnswers(ScoreQueue queue, BallWalker& walker) const {
    std::vector<RankedAnswer> answers;
    std::set<std::vector<NodeId>> contentsSeen;
    std::vector<NodeId> content;
    while (answers.size() < query_.top) {
      const std::optional<ScoredRegion> region = queue.next();
      if (!region) break;
      job_.checkpoint();
      content.clear();
      for (const NodeId node : walker.walk(region->center, index_.radius)) {
        if (memory_.held[node] != 0) content.push_back(node);
      }
      std::ranges::sort(content);
      if (contentsSeen.insert(content).second) {
        answers.push_back({region->center, region->score, steinerNodes(graph_, walker, content)});
      }
    }
    return answers;
  }

  const Graph& graph_;
  const RegionIndex& index_;
  ScratchPool<TaskMemory>& tasks_;
  const RankQuery& query_;
  size_t keywordCount_;
  QueryMemory& memory_;
  const Job& job_;
  // A table with a row for each region that holds any keyword, and a column for each keyword.
  std::vector<RegionId> regions_;
  std::vector<uint32_t> occurrences_;
  std::vector<double> rarity_;  // by keyword
};

Searcher::Searcher(Graph graph, RegionIndex index)
    : graph_(std::move(graph)),
      index_(std::move(index)),
      memory_(new Memory{ScratchPool<TaskMemory>([this] {
                           return TaskMemory{BallWalker(graph_),
                                             std::vector<uint32_t>(index_.centers.size())};
                         }),
                         ScratchPool<QueryMemory>([this] {
                           return QueryMemory{std::vector<KeywordMask>(graph_.nodeCount()),
                                              std::vector<uint32_t>(index_.centers.size())};
                         })}) {}

Searcher::~Searcher() = default;

RankResult Searcher::rank(const RankQuery& query, const Job& job) const {
  RankResult result;
  memory_->queries.lend([&](QueryMemory& memory) { result = Search(*this, query, memory, job).run(); });
  return result;
}

}  // namespace limno
