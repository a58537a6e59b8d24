// If one ball contains another, its center is near all members of the other. So the *rivals* of a center are
// the other members of its ball. They are tried one by one, and where a rival's ball misses a member, that
// member strikes out all rivals that are not near it.

#include "search/ease/plain/plain_regions.h"

#include <algorithm>
#include <numeric>

#include "base/random.h"
#include "base/scratch_pool.h"
#include "search/ease/index/region_index.h"

namespace limno {

std::optional<uint64_t> RegionTest::lengthAt(NodeId center, const Job& job) {
  const std::span<const NodeId> members = walker_.walk(center, radius_);
  const std::vector ball(members.begin(), members.end());
  std::vector rivals(ball.rbegin(), ball.rend() - 1);
  // The last one is tried first, and a neighbor of a high degree is the likeliest to have a larger ball.
  const auto neighbors = std::span(rivals).last(graph_.neighbors[center].size());
  std::ranges::sort(neighbors, {}, [&](NodeId node) { return graph_.neighbors[node].size(); });
  while (!rivals.empty()) {
    job.checkpoint();
    const NodeId rival = rivals.back();
    rivals.pop_back();
    if (rival_.members().empty() || rival_.members().front() != rival) rival_.walk(rival, radius_);
    const auto missed =
        std::ranges::find_if_not(ball, [&](NodeId member) { return rival_.contains(member); });
    if (missed != ball.end()) {
      walker_.walk(*missed, radius_);
      std::erase_if(rivals, [&](NodeId other) { return !walker_.contains(other); });
    } else if (rival_.members().size() > ball.size() || rival < center) {
      return std::nullopt;
    }
  }
  uint64_t length = 0;
  for (const NodeId member : ball) length += graph_.keywords[member].size();
  return length;
}

PlainRegions findRegionsPlainly(const Graph& graph, int radius, const Sampling& sampling, const Job& job) {
  // Neighbors in number are often neighbors in the graph, so a run of them shares the caches.
  constexpr size_t kNodesARun = 32;
  constexpr uint64_t kUntested = std::numeric_limits<uint64_t>::max();
  constexpr uint64_t kNoRegion = kUntested - 1;
  std::vector<size_t> runs((graph.nodeCount() + kNodesARun - 1) / kNodesARun);
  std::iota(runs.begin(), runs.end(), 0);
  Random(sampling.seed, "regions").shuffleFront(runs, runs.size());

  std::vector<uint64_t> lengths(graph.nodeCount(), kUntested);
  ScratchPool<RegionTest> tests([&] { return RegionTest(graph, radius); });
  PlainRegions regions;
  regions.isSampled = !workThrough(runs.size(), sampling, job, [&](size_t place, const Job& limited) {
    tests.lend([&](RegionTest& test) {
      const size_t first = runs[place] * kNodesARun;
      for (size_t node = first; node < std::min(first + kNodesARun, lengths.size()); ++node)
        lengths[node] = test.lengthAt(static_cast<NodeId>(node), limited).value_or(kNoRegion);
    });
  });

  const RegionIndex index = regions.isSampled ? buildRegionIndex(graph, radius, job) : RegionIndex();
  for (NodeId node = 0; node < lengths.size(); ++node) {
    regions.testedNodes += lengths[node] != kUntested ? 1 : 0;
    if (lengths[node] == kUntested)
      lengths[node] = index.regions[node].size > 0 ? index.regions[node].length : kNoRegion;
    if (lengths[node] == kNoRegion) continue;
    regions.centers.push_back(node);
    regions.lengths.push_back(lengths[node]);
  }
  return regions;
}

}  // namespace limno
