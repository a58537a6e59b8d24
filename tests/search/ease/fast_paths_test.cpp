#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "base/parallel.h"
#include "search/ease/candidates.h"
#include "search/ease/hard_graphs.h"
#include "search/ease/leaderboard.h"
#include "search/ease/plain/plain_scorer.h"
#include "search/ease/region_scorer.h"
#include "search/ease/searcher.h"
#include "search/tasks/mismatch.h"

namespace limno {
namespace {

// This holds each kind of bound against the score of every region that qualifies.
class Bounds : public testing::Test {
 protected:
  void expectToHold(const Graph& graph, int radius, const std::vector<std::string>& keywords) {
    const RegionIndex index = buildRegionIndex(graph, radius);
    ScratchPool<ContentFinder> finders([&] { return ContentFinder(graph, radius); });
    Candidates candidates(graph, index, finders);
    candidates.find({keywords}, {});
    std::vector<NodeId> centers;
    for (const Candidate& candidate : candidates.list()) centers.push_back(candidate.center);
    std::vector<double> general;
    if (keywords.size() > 1) {
      general = ClosenessBound(graph, index, finders)
                    .of(centers, {candidates.content(), candidates.spokes(), candidates.text(), {}}, 1e18);
      ASSERT_EQ(general.size(), centers.size());
    }

    ContentFinder finder(graph, radius);
    RegionScorer scorer(graph, index);
    for (size_t i = 0; i < centers.size(); ++i) {
      const auto content = finder.find(centers[i], candidates.content(), candidates.spokes());
      const double score = scorer.score(centers[i], content, candidates.content(), candidates.text());
      const double bound = candidates.list()[i].bound;
      ASSERT_GE(bound, score) << "center " << centers[i];
      finiteBounds_ += std::isfinite(bound) ? 1 : 0;
      if (general.empty()) continue;
      ASSERT_GE(general[i], score * (1 - 1e-6)) << "center " << centers[i];
      tightBounds_ += general[i] <= score * (1 + 1e-6) ? 1 : 0;
    }
  }

  size_t finiteBounds_ = 0;
  size_t tightBounds_ = 0;
};

TEST_F(Bounds, AreNeverBelowTheScore) {
  for (uint64_t seed = 0; seed < 12000 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const Graph graph = graphWithHubs(random, 4 + seed % 83);
    const int radius = seed % 2 == 0 ? 2 : 1 + static_cast<int>(random.below(kLargestRadius));
    expectToHold(graph, radius, someKeywords(random, seed % 7 == 0 ? 1 : 2));
  }
  EXPECT_GT(finiteBounds_, 10'000U);
  EXPECT_GT(tightBounds_, 1000U);
}

TEST_F(Bounds, HoldWhereSquaresAreUncounted) {
  std::vector<std::string> texts(141, "k0");
  texts[3] = texts[100] = "k1 k1";
  expectToHold(makeGraph(texts, completeBetween(70, 70)), 2, {"k0", "k1"});
  EXPECT_GT(finiteBounds_, 0U);
}

TEST(ClosenessBound, GivesUpAtAHubThatItsSampleOfTheCostHasMissed) {
  constexpr NodeId kTriangles = 20'000;
  const auto boundsWithAHubOf = [](NodeId leaves) {
    std::vector<std::string> texts{""};
    Edges edges;
    for (NodeId leaf = 1; leaf <= leaves; ++leaf) {
      texts.emplace_back(leaf % 2 == 0 ? "a" : "b");
      edges.emplace_back(0, leaf);
    }
    for (NodeId first = leaves + 1; first <= leaves + 3 * kTriangles; first += 3) {
      texts.insert(texts.end(), {"a", "b", "b"});
      edges.insert(edges.end(), {{first, first + 1}, {first + 1, first + 2}, {first, first + 2}});
    }
    const Graph graph = makeGraph(texts, edges);
    const RegionIndex index = buildRegionIndex(graph, 1);
    ScratchPool<ContentFinder> finders([&] { return ContentFinder(graph, 1); });
    Candidates candidates(graph, index, finders);
    candidates.find({{"a", "b"}}, {});
    return ClosenessBound(graph, index, finders)
        .of(index.centers.span(), {candidates.content(), candidates.spokes(), candidates.text(), {}},
            12.0 * kTriangles)
        .size();
  };
  EXPECT_EQ(boundsWithAHubOf(2), kTriangles + 1);
  EXPECT_EQ(boundsWithAHubOf(1800), 0U);
}

class SearcherAtRadius : public testing::TestWithParam<int> {};

TEST_P(SearcherAtRadius, PrunesAndStillAgreesWithThePlainScorer) {
  const int radius = GetParam();
  uint64_t scored = 0;
  uint64_t qualifying = 0;
  for (uint64_t seed = 0; seed < (radius <= 2 ? 80 : 30); ++seed) {
    Random random(seed, std::to_string(radius));
    const Graph graph = graphWithHubs(random, seed % 5 == 0 ? 2500 : 400);
    const Searcher searcher(graph, buildRegionIndex(graph, radius));
    const PlainScorer plain(graph, radius);
    for (int round = 0; round < 3; ++round) {
      const RankQuery query{someKeywords(random, 1), 1 + random.below(round == 0 ? 200 : 5),
                            random.below(4) == 0};
      const auto right = plain.rank(query);
      RankResult result;
      runWithThreads(1 + round, [&] { result = searcher.rank(query); });
      ASSERT_EQ(describeMismatch(right.answers, result.answers), "") << "seed " << seed;
      scored += result.regionsScored;
      qualifying += right.regionsScored;
    }
  }
  EXPECT_LT(scored, radius <= 2 ? qualifying * 2 / 3 : qualifying);
}

INSTANTIATE_TEST_SUITE_P(Radii, SearcherAtRadius, testing::Range(1, kLargestRadius + 1));

std::vector<NodeId> centersInOrder(const Leaderboard& board) {
  std::vector<NodeId> centers;
  for (const RankedAnswer& answer : board.order().answers) centers.push_back(answer.center);
  return centers;
}

TEST(Leaderboard, MeasuresTiesFromTheHighestRemainingScore) {
  Leaderboard board(10);
  for (const auto& [center, score] :
       std::map<NodeId, double>{{1, 1 - 1.5e-9}, {5, 1}, {3, 1 - 0.8e-9}, {0, 0.5}, {4, 1 - 1.2e-9}})
    board.add({center, score, {center, 0}});
  EXPECT_THAT(centersInOrder(board), testing::ElementsAre(3, 5, 1, 4, 0));
  EXPECT_TRUE(board.order().hasNearTies);
}

// The regions ascend by center.
std::vector<NodeId> orderByDefinition(std::vector<ScoredRegion> left, size_t top) {
  std::vector<NodeId> centers;
  std::set<ContentHash> seen;
  while (!left.empty() && centers.size() < top) {
    const double bar = std::ranges::max(left, {}, &ScoredRegion::score).score * (1 - kScoreTolerance);
    const auto next = std::ranges::find_if(left, [&](const auto& region) { return region.score >= bar; });
    if (seen.insert(next->content).second) centers.push_back(next->center);
    left.erase(next);
  }
  return centers;
}

TEST(Leaderboard, KeepsTheDefinedOrderAmongNearTiesAndRepeatedContent) {
  for (uint64_t seed = 0; seed < 3000; ++seed) {
    Random random(seed);
    std::vector<ScoredRegion> regions;
    for (NodeId center = 0; center < 1 + seed % 25; ++center) {
      const double nudge = 1 - 0.37e-9 * static_cast<double>(random.below(9));
      regions.push_back({center, static_cast<double>(1 + random.below(3)) * nudge, {random.below(12), 0}});
    }
    const size_t top = 1 + random.below(8);
    const std::vector<NodeId> right = orderByDefinition(regions, top);
    random.shuffleFront(regions, regions.size());
    Leaderboard board(top);
    for (const ScoredRegion& region : regions) {
      if (board.mayPlace(region.score)) board.add(region);
    }
    ASSERT_EQ(centersInOrder(board), right) << "seed " << seed;
  }
}

TEST(Spread, StopsCountingAtTheLargestNumber) {
  const Graph graph = makeGraph(std::vector<std::string>(4), completeBetween(2, 2));
  Spread spread(graph);
  const auto reached =
      spread.run<WalkCount>(std::vector<NodeId>{0, 1}, [](NodeId) { return 1U << 31U; }, 2, {});
  ASSERT_EQ(reached.size(), 4U);
  for (const auto [node, walks] : reached) EXPECT_EQ(walks, std::numeric_limits<uint32_t>::max());
}

}  // namespace
}  // namespace limno
