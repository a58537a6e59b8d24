#include "search/ease/index/region_index.h"

#include <algorithm>
#include <optional>

#include "base/parallel.h"
#include "base/phrase.h"
#include "search/ease/index/ball_sizes.h"
#include "search/ease/index/flat_regions.h"
#include "search/ease/index/maximal_balls.h"
#include "search/ease/index/squares.h"

namespace limno {
namespace {

void listCenters(std::span<const Region> regions, RegionIndex& index) {
  Buffer<NodeId> centers;
  centers.resize(regions.size());
  size_t count = 0;
  uint64_t length = 0;
  for (NodeId node = 0; node < regions.size(); ++node) {
    centers[count] = node;
    count += regions[node].size > 0 ? 1 : 0;
    length += regions[node].length;
  }
  centers.resize(count);
  index.centers = SharedArray<NodeId>(std::move(centers));
  index.meanLength = static_cast<double>(length) / static_cast<double>(std::max<size_t>(count, 1));
}

}  // namespace

uint64_t RegionIndex::bytes() const {
  uint64_t bytes = 0;
  forEachIndexArray(*this, [&](const auto& array) { bytes += array.bytes().size(); });
  return bytes;
}

RegionIndex buildRegionIndex(const Graph& graph, int radius, const Job& job) {
  job.report(phrase("Finding regions"));
  RegionIndex index{.radius = radius};
  std::optional<HubGroups> groups;
  Buffer<uint8_t> isNearOddEdge;
  parallelInvoke([&] { groups.emplace(graph, job); },
                 [&] { isNearOddEdge = findNodesNearOddEdges(graph, radius, job); });
  Buffer<Region> regions;
  parallelInvoke(
      [&] {
        Buffer<BallVerdict> verdicts = judgeFlatBalls(graph, isNearOddEdge, radius, job);
        regions = measureBalls(graph, *groups, radius, verdicts, job);
        keepMaximalBalls(graph, *groups, radius, verdicts, regions, job);
      },
      [&] {
        if (!isNearOddEdge.empty()) index.upward = upwardEdges(graph, job);
        if (radius == 2) index.squares = SharedArray<uint32_t>(countSquares(graph, job));
      });
  parallelInvoke([&] { markFlatRegions(graph, *groups, isNearOddEdge, index.upward, radius, regions, job); },
                 [&] { listCenters(regions, index); });
  index.regions = SharedArray<Region>(std::move(regions));
  return index;
}

}  // namespace limno
