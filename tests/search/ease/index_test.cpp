#include <gmock/gmock.h>

#include <algorithm>

#include "base/parallel.h"
#include "search/ease/hard_graphs.h"
#include "search/ease/index/region_index.h"
#include "search/ease/index/squares.h"
#include "search/ease/plain/plain_regions.h"
#include "search/graph/ball_walker.h"

namespace limno {
namespace {

bool hasEdgeWithinALevel(const Graph& graph, const BallWalker& ball, int radius) {
  for (int hops = 1; hops <= radius; ++hops) {
    const auto isInLevel = [&](NodeId node) {
      return ball.position(node) >= ball.countWithin(hops - 1) &&
             ball.position(node) < ball.countWithin(hops);
    };
    for (const NodeId member : ball.members()) {
      if (isInLevel(member) && std::ranges::any_of(graph.neighbors[member], isInLevel)) return true;
    }
  }
  return false;
}

void expectRightIndex(const Graph& graph, int radius) {
  const RegionIndex index = buildRegionIndex(graph, radius);
  ASSERT_THAT(index.centers.span(), testing::ElementsAreArray(findRegionsPlainly(graph, radius).centers));
  BallWalker ball(graph);
  for (const NodeId center : index.centers.span()) {
    uint64_t length = 0;
    for (const NodeId member : ball.walk(center, radius)) length += graph.keywords[member].size();
    const auto [foundLength, size, isFlat] = index.regions[center];
    ASSERT_EQ(foundLength, length) << center;
    ASSERT_EQ(size, ball.members().size()) << center;
    if (radius <= 2 || isFlat != 0) {
      ASSERT_NE(isFlat != 0, hasEdgeWithinALevel(graph, ball, radius)) << center;
    }
  }
}

TEST(RegionIndex, HasThePlainRegionsOnGraphsWithHubsAndOddCycles) {
  for (uint64_t seed = 0; seed < 1200 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const Graph graph = graphWithHubs(random, seed % 101 == 0 ? 1500 : 4 + seed % 90);
    runWithThreads(1 + static_cast<int>(seed % 3),
                   [&] { expectRightIndex(graph, 1 + static_cast<int>(seed % kLargestRadius)); });
  }
}

TEST(RegionIndex, TellsApartHubsWhoseNeighborsAlmostAgree) {
  for (const size_t missing : {0, 1, 2}) {
    Edges edges = completeBetween(3, 80);
    edges.resize(edges.size() - missing);
    if (missing == 2) edges.erase(edges.begin() + 150);
    for (int radius = 1; radius <= kLargestRadius; ++radius)
      expectRightIndex(makeGraph(std::vector<std::string>(83, "a"), edges), radius);
  }
}

TEST(Squares, AreCountedForEachEdge) {
  for (uint64_t seed = 0; seed < 100; ++seed) {
    Random random(seed);
    const Graph graph = graphWithHubs(random, 50);
    std::vector<uint32_t> right;
    for (NodeId node = 0; node < graph.nodeCount(); ++node) {
      for (const NodeId neighbor : graph.neighbors[node]) {
        uint32_t& count = right.emplace_back();
        for (const NodeId other : graph.neighbors[node]) {
          const auto closes = [&](NodeId far) {
            return far != node && other != neighbor &&
                   std::ranges::binary_search(graph.neighbors[other], far);
          };
          count += std::ranges::count_if(graph.neighbors[neighbor], closes);
        }
      }
    }
    const Buffer<uint32_t> squares = countSquares(graph);
    ASSERT_EQ(std::vector(squares.begin(), squares.end()), right) << "seed " << seed;
  }
  EXPECT_EQ(countSquares(makeGraph(std::vector<std::string>(140), completeBetween(70, 70)))[0],
            kUncountedSquares);
}

}  // namespace
}  // namespace limno
