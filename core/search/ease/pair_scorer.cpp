// With a region's adjacency A and degrees D, the routes of each length from a set of nodes follow from those
// of the two lengths before: W1 = A, W2 = A·W1 − D, and then Wl = A·W(l−1) − (D − I)·W(l−2).
//
// A route between content nodes is at most l hops from one after l steps, and at most 2r − l. So only the two
// middle steps need all edges that are nearer than r to the content, and no step needs any other.

#include "search/ease/pair_scorer.h"

#include <algorithm>
#include <limits>

namespace limno {

double PairScorer::score(const RegionCore& core, const Content& content,
                         const ByKeyword<double>& textScores) {
  KeywordMask present = 0;
  ByKeyword<uint32_t> holders{};
  held_.resize(0);
  for (const uint32_t member : core.content()) {
    held_.add(content.held()[core.members()[member]]);
    present |= held_.back();
    forEachKeyword(held_.back(), [&](int keyword) { ++holders[keyword]; });
  }
  ByKeyword<int> keywords;
  size_t count = 0;
  forEachKeyword(present, [&](int keyword) { keywords[count++] = keyword; });
  sortIntoLayers(core);

  // Closeness is symmetric, so the last keyword needs no lane.
  double total = 0;
  for (size_t first = 0; first + 1 < count; first += kLanes) {
    const auto laneKeywords = std::span(keywords).subspan(first, std::min(kLanes, count - 1 - first));
    sumCloseness(laneKeywords);
    ByKeyword<Lanes> sums;
    ByKeyword<std::array<uint32_t, kLanes>> shared;
    forEachKeyword(present, [&](int b) { sums[b] = {}, shared[b] = {}; });
    for (size_t node = 0; node < held_.size(); ++node) {
      forEachKeyword(held_[node], [&](int b) {
        for (size_t lane = 0; lane < kLanes; ++lane) sums[b][lane] += closeness_[node][lane];
        for (size_t lane = 0; holdsSeveral(held_[node]) && lane < laneKeywords.size(); ++lane)
          shared[b][lane] += holds(held_[node], laneKeywords[lane]) ? 1 : 0;
      });
    }
    for (size_t lane = 0; lane < laneKeywords.size(); ++lane) {
      const int a = laneKeywords[lane];
      for (const int b : std::span(keywords).first(count).subspan(first + lane + 1))
        total +=
            sums[b][lane] / (holders[a] + holders[b] - shared[b][lane]) * (textScores[a] + textScores[b]);
    }
  }
  return total;
}

// These loops have no branches, because an edge's layer is too random to predict.
void PairScorer::sortIntoLayers(const RegionCore& core) {
  constexpr uint32_t kUnnumbered = std::numeric_limits<uint32_t>::max();
  numbers_.resize(core.members().size());
  std::ranges::fill(numbers_, kUnnumbered);
  uint32_t* const numbers = numbers_.data();
  uint32_t count = 0;
  for (const uint32_t member : core.content()) numbers[member] = count++;
  const auto numberOf = [&](uint32_t member) {
    const uint32_t number = std::min(numbers[member], count);
    numbers[member] = number;
    count += number == count ? 1 : 0;
    return number;
  };

  std::span<const LocalEdge> unsorted = core.edges();
  edges_.resize(unsorted.size() + 1);
  fartherEdges_.resize(unsorted.size());
  LocalEdge* next = edges_.data();
  for (int layer = 0; layer < radius_; ++layer) {
    nodesWithin_[layer] = count;
    LocalEdge* const first = next;
    LocalEdge* farther = fartherEdges_.data();
    for (const LocalEdge edge : unsorted) {
      const size_t isNear = (numbers[edge.first] & numbers[edge.second]) != kUnnumbered ? 1 : 0;
      *next = *farther = edge;
      next += isNear;
      farther += 1 - isNear;
    }
    unsorted = {fartherEdges_.data(), farther};
    for (LocalEdge& edge : std::span(first, next)) edge = {numberOf(edge.first), numberOf(edge.second)};
    edgesWithin_[layer] = static_cast<size_t>(next - edges_.data());
  }
  nodesWithin_[radius_] = count;

  degrees_.resize(count);
  std::ranges::fill(degrees_, 0);
  for (const auto [first, second] : std::span(edges_.data(), next)) {
    ++degrees_[first];
    ++degrees_[second];
  }
}

void PairScorer::sumCloseness(std::span<const int> laneKeywords) {
  for (Buffer<Lanes>* counts : {&routes_, &olderRoutes_}) {
    counts->resize(degrees_.size());
    std::ranges::fill(*counts, Lanes{});
  }
  closeness_.resize(held_.size());
  for (size_t node = 0; node < held_.size(); ++node) {
    for (size_t lane = 0; lane < laneKeywords.size(); ++lane)
      routes_[node][lane] = held_[node] >> static_cast<unsigned>(laneKeywords[lane]) & 1U;
    closeness_[node] = routes_[node];
  }

  for (int length = 1; length <= 2 * radius_; ++length) {
    const int stepsLeft = 2 * radius_ - length;
    const Lanes* const routes = routes_.data();
    Lanes* const next = olderRoutes_.data();
    for (size_t node = 0; length > 1 && node < nodesWithin_[std::min(length - 2, stepsLeft)]; ++node) {
      const double stepsBack = degrees_[node] - (length == 2 ? 0.0 : 1.0);
      for (double& count : next[node]) count *= -stepsBack;
    }
    for (const auto [first, second] :
         std::span(edges_.data(), edgesWithin_[std::min(length - 1, stepsLeft)])) {
      const Lanes fromFirst = routes[first];
      const Lanes fromSecond = routes[second];
      for (size_t lane = 0; lane < kLanes; ++lane) next[first][lane] += fromSecond[lane];
      for (size_t lane = 0; lane < kLanes; ++lane) next[second][lane] += fromFirst[lane];
    }
    const double weight = routeWeight(length);
    for (size_t node = 0; node < held_.size(); ++node) {
      for (size_t lane = 0; lane < kLanes; ++lane) closeness_[node][lane] += weight * next[node][lane];
    }
    std::swap(routes_, olderRoutes_);
  }
}

}  // namespace limno
