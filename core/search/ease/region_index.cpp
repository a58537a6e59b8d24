#include "search/ease/region_index.h"

#include <algorithm>
#include <numeric>

#include "base/parallel.h"
#include "search/ease/region_finders.h"
#include "search/ease/squares.h"
#include "search/graph/components.h"

namespace limno {
namespace {

void listRegions(const RegionBalls& balls, RegionIndex& index) {
  const auto count = static_cast<size_t>(
      std::ranges::count_if(balls, [](const BallMeasure& ball) { return ball.size > 0; }));
  index.centers.reserve(count);
  index.lengths.reserve(count);
  index.sizes.reserve(count);
  index.regionAt.resize(balls.size());
  for (NodeId node = 0; node < balls.size(); ++node) {
    index.regionAt[node] = balls[node].size > 0 ? static_cast<RegionId>(index.centers.size()) : kNoRegion;
    if (balls[node].size == 0) continue;
    index.centers.push_back(node);
    index.lengths.push_back(balls[node].length);
    index.sizes.push_back(balls[node].size);
  }
  const uint64_t total = std::accumulate(index.lengths.begin(), index.lengths.end(), uint64_t{0});
  index.meanLength = static_cast<double>(total) / static_cast<double>(std::max<size_t>(count, 1));
  index.weightAt = Buffer<float>(balls.size());
  constexpr double kRoundsUp = 1 + 1e-6;
  for (RegionId region = 0; total > 0 && region < count; ++region)
    index.weightAt[index.centers[region]] = static_cast<float>(index.weightOf(region) * kRoundsUp);
}

}  // namespace

uint64_t RegionIndex::bytes() const {
  return std::span(centers).size_bytes() + std::span(lengths).size_bytes() + std::span(sizes).size_bytes() +
         std::span(regionAt).size_bytes() + std::span(weightAt).size_bytes() +
         std::span(squares).size_bytes();
}

RegionIndex buildRegionIndex(const Graph& graph, int radius, const Job& job) {
  RegionIndex index{.radius = radius, .bipartite = isBipartite(graph, job)};
  if (index.bipartite && radius == 2) {
    parallelInvoke([&] { listRegions(findTwoHopRegions(graph, job), index); },
                   [&] { index.squares = countSquares(graph, job); });
  } else {
    listRegions(
        index.bipartite && radius == 1 ? findStars(graph, job) : findRegionsOfAnyGraph(graph, radius, job),
        index);
  }
  return index;
}

}  // namespace limno
