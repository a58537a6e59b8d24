// Every route inside a region is also a route of the whole graph. So a region's score is at most what it
// would be if its content nodes were as close as they are in the whole graph. All else in the score is known
// exactly from the list of those nodes. Two nodes' closeness is counted once, for all the regions that hold
// both.
//
// The keywords take turns, the rarest first. Routes are counted from each of a keyword's holders to those of
// the later keywords, so never from the holders of the commonest.

#include "search/ease/bounds/closeness_bound.h"

#include <atomic>
#include <numeric>

#include "base/parallel.h"
#include "search/graph/row_building.h"

namespace limno {
namespace {

constexpr size_t kRegionsATask = 256;
// Costs are estimated from this many regions, and from this many holders.
constexpr size_t kCostSamples = 16;
// Each takes twelve bytes.
constexpr double kMostListedNodes = 64e6;

constexpr uint64_t kPairsAStep = 2;
constexpr double kOverrun = 4;

void addAtomically(std::atomic<double>& sum, double term) {
  double before = sum.load(std::memory_order_relaxed);
  while (!sum.compare_exchange_weak(before, before + term, std::memory_order_relaxed)) {
  }
}

// Returns about the sum of cost(i) over all i below `count`.
template <class Cost>
double sumBySample(size_t count, const Cost& cost) {
  const size_t samples = std::min(count, kCostSamples);
  double sum = 0;
  for (size_t sample = 0; sample < samples; ++sample) sum += cost((2 * sample + 1) * count / (2 * samples));
  return samples == 0 ? 0 : sum * static_cast<double>(count) / static_cast<double>(samples);
}

}  // namespace

class ClosenessBound::Pass {
 public:
  Pass(ClosenessBound& bound, std::span<const NodeId> centers, const Query& query)
      : bound_(bound), routes_(bound.routes_), centers_(centers), query_(query), bounds_(centers.size()) {}

  std::vector<double> run(double budget) {
    const std::vector<int> keywords = query_.content.keywordsByRarity();
    const KeywordMask commonest = 1U << static_cast<unsigned>(keywords.back());
    if (!pairsFit(commonest, budget)) return {};
    if (!listContent() || !routesFit(commonest, budget)) return {};
    // A sample can miss a hub, so the steps are also counted as they are taken.
    mostSteps_ = kOverrun * budget;

    regionsOf_ = invert(contentOf_, routes_.ends().size(), query_.job);
    weights_.resize(contentOf_.values.size());
    KeywordMask later = ~KeywordMask{0};
    for (const int keyword : std::span(keywords).first(keywords.size() - 1)) {
      later &= ~(1U << static_cast<unsigned>(keyword));
      parallelFor(centers_.size(), kRegionsATask, [&](size_t begin, size_t end) {
        query_.job.checkpoint();
        for (size_t region = begin; region < end; ++region) weigh(region, keyword, later);
      });
      addRoutesFrom(endsHolding(1U << static_cast<unsigned>(keyword)));
      if (isOverBudget()) return {};
    }
    return {bounds_.begin(), bounds_.end()};
  }

 private:
  bool pairsFit(KeywordMask commonest, double budget) const {
    double listed = 0;
    double pairs = 0;
    bound_.finders_.lend([&](ContentFinder& finder) {
      const auto contentOf = [&](size_t region) {
        return finder.find(centers_[region], query_.content, query_.spokes);
      };
      listed = sumBySample(centers_.size(),
                           [&](size_t region) { return static_cast<double>(contentOf(region).size()); });
      pairs = sumBySample(centers_.size(), [&](size_t region) {
        const std::span<const NodeId> nodes = contentOf(region);
        const auto isStart = [&](NodeId node) { return query_.content.held()[node] != commonest; };
        return static_cast<double>(nodes.size()) * static_cast<double>(std::ranges::count_if(nodes, isStart));
      });
    });
    return listed <= kMostListedNodes && pairs / kPairsAStep <= budget;
  }

  bool routesFit(KeywordMask commonest, double budget) const {
    const std::vector<uint32_t> starts = endsHolding(~commonest);
    double steps = 0;
    bound_.counters_.lend([&](GlobalRoutes::Counter& counter) {
      steps = sumBySample(starts.size(), [&](size_t start) {
        query_.job.checkpoint();
        const uint64_t before = counter.edgesFollowed();
        counter.closenessFrom(starts[start], routes_);
        return static_cast<double>(counter.edgesFollowed() - before);
      });
    });
    return steps <= budget;
  }

  bool isOverBudget() const {
    return static_cast<double>(steps_.load(std::memory_order_relaxed)) > mostSteps_;
  }

  // Returns false if the lists would take too much memory.
  bool listContent() {
    std::atomic<size_t> listed = 0;
    const auto fits = [&] { return static_cast<double>(listed) <= 2 * kMostListedNodes; };
    OpenRows rows{Buffer<uint64_t>(centers_.size() + 1), {}};
    std::vector<Buffer<NodeId>> parts((centers_.size() + kRegionsATask - 1) / kRegionsATask);
    parallelFor(parts.size(), 1, [&](size_t part, size_t) {
      query_.job.checkpoint();
      bound_.finders_.lend([&](ContentFinder& finder) {
        const size_t end = std::min(centers_.size(), (part + 1) * kRegionsATask);
        for (size_t region = part * kRegionsATask; region < end && fits(); ++region) {
          const std::span<const NodeId> nodes = finder.find(centers_[region], query_.content, query_.spokes);
          parts[part].append(nodes);
          rows.offsets[region + 1] = nodes.size();
        }
        listed += parts[part].size();
      });
    });
    if (!fits()) return false;
    std::partial_sum(rows.offsets.begin(), rows.offsets.end(), rows.offsets.begin());
    rows.values.roomFor(rows.offsets.back());
    for (Buffer<NodeId>& part : parts) rows.values.append(std::exchange(part, {}));
    routes_.setEnds(rows.values, query_.job);
    for (uint32_t& node : rows.values) node = routes_.numberOf(node);
    contentOf_ = rows.close();
    for (const NodeId end : routes_.ends()) held_.add(query_.content.held()[end]);
    return true;
  }

  std::vector<uint32_t> endsHolding(KeywordMask keywords) const {
    std::vector<uint32_t> ends;
    for (uint32_t end = 0; end < held_.size(); ++end) {
      if ((held_[end] & keywords) != 0) ends.push_back(end);
    }
    return ends;
  }

  // Sets what a route from a holder of `keyword` to each content node adds to the region's score.
  void weigh(size_t region, int keyword, KeywordMask later) {
    const std::span<const uint32_t> ends = contentOf_[region];
    KeywordMask present = 0;
    for (const uint32_t end : ends) present |= held_[end];
    if (!holds(present, keyword)) return;

    ByKeyword<uint64_t> occurrences;
    ByKeyword<uint32_t> holdersWithout;  // of `keyword`
    forEachKeyword(present, [&](int other) { occurrences[other] = holdersWithout[other] = 0; });
    uint32_t holders = 0;
    for (const uint32_t end : ends) {
      query_.content.countAt(routes_.ends()[end], occurrences);
      if (holds(held_[end], keyword)) {
        ++holders;
      } else {
        forEachKeyword(held_[end], [&](int other) { ++holdersWithout[other]; });
      }
    }
    const double regionWeight = bound_.index_.weightAt(centers_[region]);
    const double own = query_.text.of(keyword, occurrences[keyword], regionWeight);
    ByKeyword<double> pairWeights;
    forEachKeyword(present & later, [&](int other) {
      pairWeights[other] =
          (own + query_.text.of(other, occurrences[other], regionWeight)) / (holders + holdersWithout[other]);
    });
    float* weight = &weights_[contentOf_.offsets[region]];
    for (const uint32_t end : ends) {
      double sum = 0;
      forEachKeyword(held_[end] & later, [&](int other) { sum += pairWeights[other]; });
      *weight++ = static_cast<float>(sum);
    }
  }

  void addRoutesFrom(std::span<const uint32_t> starts) {
    parallelFor(starts.size(), 4, [&](size_t begin, size_t end) {
      bound_.counters_.lend([&](GlobalRoutes::Counter& counter) {
        for (const uint32_t start : starts.subspan(begin, end - begin)) {
          query_.job.checkpoint();
          if (isOverBudget()) return;
          const uint64_t edgesBefore = counter.edgesFollowed();
          uint64_t pairs = 0;
          const std::span<const double> closeness = counter.closenessFrom(start, routes_);
          for (const uint32_t region : regionsOf_[start]) {
            const float* weight = &weights_[contentOf_.offsets[region]];
            double sum = 0;
            for (const uint32_t other : contentOf_[region]) sum += *weight++ * closeness[other];
            addAtomically(bounds_[region], sum);
            pairs += contentOf_[region].size();
          }
          steps_ += counter.edgesFollowed() - edgesBefore + pairs / kPairsAStep;
        }
      });
    });
  }

  ClosenessBound& bound_;
  GlobalRoutes& routes_;
  std::span<const NodeId> centers_;
  const Query& query_;
  // A region is a place in centers_, and a content node is an end of routes_.
  Rows<uint32_t> contentOf_;
  Rows<uint32_t> regionsOf_;
  Buffer<KeywordMask> held_;
  Buffer<float> weights_;  // beside the values of contentOf_
  std::vector<std::atomic<double>> bounds_;
  double mostSteps_ = 0;
  std::atomic<uint64_t> steps_ = 0;
};

std::vector<double> ClosenessBound::of(std::span<const NodeId> centers, const Query& query, double budget) {
  return Pass(*this, centers, query).run(budget);
}

}  // namespace limno
