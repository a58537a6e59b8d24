// With a region's adjacency A and degrees D, the routes of each length from a set of nodes follow from those
// of the two lengths before: W1 = A, W2 = A·W1 − D, and then Wl = A·W(l−1) − (D − I)·W(l−2).

#include "search/ease/pair_scorer.h"

namespace limno {

double PairScorer::score(const RegionCore& core, int radius, std::span<const double> textScores) {
  KeywordMask present = 0;
  std::array<double, kMostQueryKeywords> holders{};
  for (const auto& [node, held] : core.content()) {
    present |= held;
    forEachKeyword(held, [&](int keyword) { ++holders[keyword]; });
  }
  std::array<int, kMostQueryKeywords> keywords{};
  size_t count = 0;
  forEachKeyword(present, [&](int keyword) { keywords[count++] = keyword; });

  // Closeness is symmetric, so the last keyword needs no lane.
  double total = 0;
  for (size_t first = 0; first + 1 < count; first += kLanes) {
    const auto laneKeywords = std::span(keywords).subspan(first, std::min(kLanes, count - 1 - first));
    sumCloseness(core, radius, laneKeywords);
    for (size_t lane = 0; lane < laneKeywords.size(); ++lane) {
      const int a = laneKeywords[lane];
      const KeywordMask later = present & ~((2U << static_cast<unsigned>(a)) - 1);
      std::array<double, kMostQueryKeywords> sums{};
      std::array<double, kMostQueryKeywords> shared{};
      for (size_t i = 0; i < closeness_.size(); ++i) {
        const KeywordMask held = core.content()[i].held;
        forEachKeyword(held & later, [&](int b) {
          sums[b] += closeness_[i][lane];
          shared[b] += holds(held, a) ? 1 : 0;
        });
      }
      forEachKeyword(later, [&](int b) {
        total += sums[b] / (holders[a] + holders[b] - shared[b]) * (textScores[a] + textScores[b]);
      });
    }
  }
  return total;
}

void PairScorer::sumCloseness(const RegionCore& core, int radius, std::span<const int> laneKeywords) {
  const auto content = core.content();
  const auto degrees = core.degrees();
  routes_.assign(degrees.size(), {});
  olderRoutes_.assign(degrees.size(), {});
  closeness_.assign(content.size(), {});
  for (size_t i = 0; i < content.size(); ++i) {
    for (size_t lane = 0; lane < laneKeywords.size(); ++lane)
      closeness_[i][lane] = holds(content[i].held, laneKeywords[lane]) ? 1 : 0;
    routes_[content[i].node] = closeness_[i];
  }

  for (int length = 1; length <= 2 * radius; ++length) {
    std::vector<Lanes>& next = olderRoutes_;
    for (size_t node = 0; length > 1 && node < degrees.size(); ++node) {
      const double stepsBack = degrees[node] - (length == 2 ? 0.0 : 1.0);
      for (double& routes : next[node]) routes *= -stepsBack;
    }
    for (const auto [first, second] : core.edges()) {
      const Lanes fromFirst = routes_[first];
      const Lanes fromSecond = routes_[second];
      for (size_t lane = 0; lane < kLanes; ++lane) next[first][lane] += fromSecond[lane];
      for (size_t lane = 0; lane < kLanes; ++lane) next[second][lane] += fromFirst[lane];
    }
    routes_.swap(olderRoutes_);
    const double weight = 1.0 / ((length + 1) * (length + 1));
    for (size_t i = 0; i < content.size(); ++i) {
      for (size_t lane = 0; lane < kLanes; ++lane)
        closeness_[i][lane] += weight * routes_[content[i].node][lane];
    }
  }
}

}  // namespace limno
