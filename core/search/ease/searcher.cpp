// Each region that qualifies gets a bound on its score. They are scored from the highest bound down, in
// rounds, only until no other could be an answer. Of many regions with the same content only the best can be
// one, so the others are passed over as soon as their bounds show it.

#include "search/ease/searcher.h"

#include <algorithm>

#include "base/parallel.h"
#include "search/ease/candidates.h"
#include "search/ease/leaderboard.h"
#include "search/ease/region_scorer.h"

namespace limno {
namespace {

// Below this many nodes in all, handing work to another thread costs more than it saves.
constexpr uint64_t kNodesWorthSharing = 4000;

}  // namespace

struct Searcher::Memory {
  Memory(const Graph& graph, const RegionIndex& index)
      : finders([&graph, &index] { return ContentFinder(graph, index.radius); }),
        scorers([&graph, &index] { return RegionScorer(graph, index); }),
        candidates([this, &graph, &index] { return std::make_unique<Candidates>(graph, index, finders); }) {}

  ScratchPool<ContentFinder> finders;
  ScratchPool<RegionScorer> scorers;
  ScratchPool<std::unique_ptr<Candidates>> candidates;
};

class Searcher::Search {
 public:
  Search(const Searcher& searcher, Candidates& candidates, size_t top, const Job& job)
      : index_(searcher.index_),
        memory_(*searcher.memory_),
        candidates_(candidates),
        waiting_(candidates.list()),
        board_(top),
        job_(job) {}

  RankResult run() {
    for (auto round = nextRound(); !round.empty(); round = nextRound()) score(round, true);
    Leaderboard::Order order = board_.order();
    if (order.hasNearTies && !passedOver_.empty()) {
      score(passedOver_, false);
      order = board_.order();
    }
    std::vector<RankedAnswer>& answers = order.answers;
    forEachRegion(std::span<const RankedAnswer>(answers),
                  [&](size_t i, std::span<const NodeId> content, RegionScorer& scorer) {
                    answers[i].nodes = scorer.steinerGraphOf(answers[i].center, content);
                  });
    return {std::move(answers), scoredCount_};
  }

 private:
  // Rounds grow slowly, because each may score regions that the one before would have ruled out. The result
  // is valid until the next call.
  std::span<const Candidate> nextRound() {
    job_.checkpoint();
    if (ordered_ == 0) orderMore();
    const size_t most = std::min(ordered_, std::max<size_t>(16, takenCount_ / 4));
    const Candidate* const end = waiting_.end();
    size_t count = 0;
    while (count < most && board_.mayPlace((end - count - 1)->bound)) ++count;
    takenCount_ += count;
    ordered_ -= count;
    waiting_.resize(waiting_.size() - count);
    return {end - count, count};
  }

  // Moves a batch of the highest bounds to the end, in order. Most queries need few batches.
  void orderMore() {
    if (takenCount_ > 0)
      waiting_.keepIf([&](const Candidate& candidate) { return board_.mayPlace(candidate.bound); });
    ordered_ = std::min(waiting_.size(), std::max<size_t>(64, 16 * takenCount_));
    const auto comesFirst = [](const Candidate& first, const Candidate& second) {
      return first.bound != second.bound ? first.bound > second.bound : first.center < second.center;
    };
    const auto last = std::make_reverse_iterator(waiting_.end());
    const auto batchEnd = last + static_cast<ptrdiff_t>(ordered_);
    if (ordered_ == waiting_.size()) return std::sort(last, batchEnd, comesFirst);
    std::partial_sort(last, batchEnd, std::make_reverse_iterator(waiting_.begin()), comesFirst);
  }

  void score(std::span<const Candidate> round, bool mayPassOver) {
    std::vector<std::optional<ScoredRegion>> scored(round.size());
    forEachRegion(round, [&](size_t i, std::span<const NodeId> content, RegionScorer& scorer) {
      const auto [bound, center, present] = round[i];
      const ContentHash hash = hashOfContent(content);
      if (mayPassOver && board_.hasBetter(hash, bound)) return;
      scored[i] = {center,
                   bound == 0 ? 0 : scorer.score(center, content, candidates_.content(), candidates_.text()),
                   hash};
    });
    for (size_t i = 0; i < round.size(); ++i) {
      if (scored[i]) {
        board_.add(*scored[i]);
        ++scoredCount_;
      } else {
        passedOver_.push_back(round[i]);
      }
    }
  }

  // Calls work(place, content nodes, scorer), in parallel if the regions are large enough.
  template <class WithCenter, class Work>
  void forEachRegion(std::span<const WithCenter> regions, const Work& work) {
    uint64_t nodes = 0;
    for (const WithCenter& region : regions) nodes += index_.regions[region.center].size;
    const size_t count = regions.size();
    const size_t grain = nodes < kNodesWorthSharing ? count : 1 + count / 32;
    parallelFor(count, grain, [&](size_t begin, size_t end) {
      memory_.finders.lend([&](ContentFinder& finder) {
        memory_.scorers.lend([&](RegionScorer& scorer) {
          for (size_t i = begin; i < end; ++i) {
            if ((i - begin) % 16 == 0) job_.checkpoint();
            work(i, finder.find(regions[i].center, candidates_.content(), candidates_.spokes()), scorer);
          }
        });
      });
    });
  }

  const RegionIndex& index_;
  Memory& memory_;
  const Candidates& candidates_;
  Buffer<Candidate>& waiting_;
  Leaderboard board_;
  const Job& job_;

  size_t ordered_ = 0;  // how many at the end of waiting_ are in order, and above all the rest
  size_t takenCount_ = 0;
  size_t scoredCount_ = 0;
  std::vector<Candidate> passedOver_;
};

Searcher::Searcher(Graph graph, RegionIndex index)
    : graph_(std::move(graph)), index_(std::move(index)), memory_(std::make_unique<Memory>(graph_, index_)) {}

Searcher::~Searcher() = default;

RankResult Searcher::rank(const RankQuery& query, const Job& job) const {
  RankResult result;
  memory_->candidates.lend([&](const std::unique_ptr<Candidates>& candidates) {
    candidates->find(query, job);
    result = Search(*this, *candidates, query.top, job).run();
  });
  return result;
}

}  // namespace limno
