#include <atomic>

#include "base/parallel.h"
#include "search/ease/answer_view.h"
#include "search/ease/index/radius.h"
#include "search/ease/oracle.h"
#include "search/ease/plain/plain_scorer.h"
#include "search/ease/searcher.h"
#include "search/tasks/mismatch.h"
#include "support/files.h"
#include "support/graphs.h"

namespace limno {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;
using testing::HasSubstr;

testing::Matcher<RankedAnswer> answer(NodeId center, double score, const std::vector<NodeId>& nodes) {
  return testing::FieldsAre(center, DoubleNear(score, 5e-7), nodes);
}

// Now and then, the query has a keyword that no node holds.
RankQuery randomQuery(Random& random, size_t keywords) {
  RankQuery query{.top = 1 + random.below(12), .all = random.below(5) == 0};
  for (size_t i = 0; i <= keywords; ++i) query.keywords.push_back(fmt::format("k{}", i));
  const size_t size = 1 + random.below(std::min(keywords, kMostQueryKeywords));
  random.shuffleFront(query.keywords, size);
  query.keywords.resize(size);
  return query;
}

Graph completeGraph(NodeId size) {
  Edges edges;
  for (NodeId node = 0; node < size; ++node) {
    for (NodeId other = 0; other < node; ++other) edges.emplace_back(node, other);
  }
  std::vector<std::string> texts(size, "a b");
  texts.emplace_back("lone");
  return makeGraph(texts, edges);
}

TEST(Rank, FindsTheWorkedExamplesRegions) {
  const RegionIndex index = buildRegionIndex(exampleGraph(), 2);
  EXPECT_THAT(index.centers.span(), ElementsAre(2, 5, 6, 7, 9));
  EXPECT_DOUBLE_EQ(index.meanLength, 9.4);
}

TEST(Rank, GivesTheWorkedExamplesAnswersInAllThreeWays) {
  const Graph graph = exampleGraph();
  const auto expectAnswers = [&](const std::vector<std::string>& keywords,
                                 const std::vector<testing::Matcher<RankedAnswer>>& answers) {
    EXPECT_THAT(Searcher(graph, buildRegionIndex(graph, 2)).rank({keywords}).answers,
                testing::ElementsAreArray(answers));
    EXPECT_THAT(PlainScorer(graph, 2).rank({keywords}).answers, testing::ElementsAreArray(answers));
    EXPECT_THAT(oracleRank(graph, 2, {keywords}), testing::ElementsAreArray(answers));
  };
  expectAnswers({"graph"},
                {answer(6, 0.313470, {3}), answer(2, 0.310504, {0, 2, 3, 5, 6}), answer(5, 0.274822, {0})});
  expectAnswers({"ranking", "lake"},
                {answer(5, 0.099706, {0, 1, 2, 4, 5}), answer(2, 0.063114, {1, 2, 3, 5, 6})});
  expectAnswers({"graph", "search"}, {answer(5, 0.593615, {0}), answer(2, 0.238093, {0, 2, 3, 5, 6, 7}),
                                      answer(6, 0.032683, {3, 6, 7})});
  expectAnswers({"keyword", "lake", "search"},
                {answer(5, 1.144171, {0, 1, 2, 4, 5}), answer(2, 0.710189, {0, 1, 2, 3, 5, 6, 7}),
                 answer(6, 0.043577, {2, 3, 6, 7})});
}

class RankAtRadius : public testing::TestWithParam<int> {};

TEST_P(RankAtRadius, AgreesWithBruteForceOnRandomGraphs) {
  const int radius = GetParam();
  size_t answers = 0;
  for (uint64_t seed = 0; seed < 250; ++seed) {
    Random random(seed, std::to_string(radius));
    const size_t keywords = 2 + random.below(7);
    const Graph graph = randomGraph(random, 16, keywords);
    const Searcher searcher(graph, buildRegionIndex(graph, radius));
    const PlainScorer plain(graph, radius);
    ASSERT_EQ(plain.regions().centers, oracleCenters(graph, radius)) << "seed " << seed;
    ASSERT_THAT(searcher.index().centers.span(), testing::ElementsAreArray(plain.regions().centers))
        << "seed " << seed;
    for (int round = 0; round < 3; ++round) {
      const RankQuery query = randomQuery(random, keywords);
      const std::vector<RankedAnswer> right = oracleRank(graph, radius, query);
      ASSERT_EQ(describeMismatch(right, searcher.rank(query).answers), "") << "seed " << seed;
      ASSERT_EQ(describeMismatch(right, plain.rank(query).answers), "") << "seed " << seed;
      answers += right.size();
    }
  }
  EXPECT_GT(answers, 500U);
}

TEST_P(RankAtRadius, AgreesWithThePlainScorerOnLargerGraphsWithAnyThreads) {
  for (uint64_t seed = 0; seed < 15; ++seed) {
    Random random(seed, "large");
    const size_t keywords = seed % 2 == 0 ? 3 : 40;
    const Graph graph = randomGraph(random, 1200, keywords);
    const RankQuery query = randomQuery(random, keywords);
    const PlainScorer plain(graph, GetParam());
    std::vector<RankedAnswer> alone;
    runWithThreads(1,
                   [&] { alone = Searcher(graph, buildRegionIndex(graph, GetParam())).rank(query).answers; });
    ASSERT_EQ(describeMismatch(plain.rank(query).answers, alone), "") << "seed " << seed;
    runWithThreads(4, [&] {
      const Searcher searcher(graph, buildRegionIndex(graph, GetParam()));
      EXPECT_THAT(searcher.index().centers.span(), testing::ElementsAreArray(plain.regions().centers));
      EXPECT_TRUE(searcher.rank(query).answers == alone) << "seed " << seed;
    });
  }
}

INSTANTIATE_TEST_SUITE_P(Radii, RankAtRadius, testing::Range(1, 5));

TEST(Rank, CountsRoutesBeyondSixtyFourBits) {
  // Each of the n nodes starts (n − 1)(n − 2)^(l − 1) routes of length l, and every node is in both sets.
  constexpr double kNodes = 400;
  double similarity = 1;
  for (int length = 1; length <= 8; ++length)
    similarity += (kNodes - 1) * std::pow(kNodes - 2, length - 1) / ((length + 1) * (length + 1));
  const double text = (1 + std::log(1 + std::log(1 + kNodes))) * std::log(1.5) / (0.8 + 0.2 * 800 / 400.5);
  const Graph graph = completeGraph(400);
  EXPECT_NEAR(Searcher(graph, buildRegionIndex(graph, 4)).rank({{"a", "b"}}).answers.at(0).score /
                  (similarity * 2 * text),
              1, 1e-12);
}

TEST(Rank, TakesThirtyTwoKeywords) {
  RankQuery query{.all = true};
  for (size_t i = 0; i < kMostQueryKeywords; ++i) query.keywords.push_back(fmt::format("k{}", i));
  std::vector<std::string> texts = query.keywords;
  texts.emplace_back("lone");
  Edges star;
  for (NodeId leaf = 1; leaf < kMostQueryKeywords; ++leaf) star.emplace_back(0, leaf);
  const Graph graph = makeGraph(texts, star);
  const std::vector<RankedAnswer> right = oracleRank(graph, 1, query);
  ASSERT_EQ(right.size(), 1U);
  EXPECT_EQ(describeMismatch(right, Searcher(graph, buildRegionIndex(graph, 1)).rank(query).answers), "");
}

TEST(Rank, LeavesNoTraceOfACanceledSearch) {
  const Graph graph = exampleGraph();
  const Searcher searcher(graph, buildRegionIndex(graph, 2));
  const std::atomic<bool> cancel = true;
  EXPECT_THROW(searcher.rank({{"lake", "ada"}}, Job(cancel)), Canceled);
  EXPECT_EQ(describeMismatch(oracleRank(graph, 2, {{"graph"}}), searcher.rank({{"graph"}}).answers), "");
}

TEST(Radius, DropsOrIsRefusedWhereHubsMakeItTooCostly) {
  const Graph dense = completeGraph(1500);
  EXPECT_EQ(chooseRadius(exampleGraph(), 2, {.radius = 4}).radius, 4);
  const RadiusChoice usual = chooseRadius(dense, 2, {});
  EXPECT_EQ(usual.radius, 1);
  EXPECT_THAT(usual.note, HasSubstr("radius 1 is used"));
  EXPECT_THAT(inputErrorOf([&] { chooseRadius(dense, 1, {.radius = 2}); }),
              testing::AllOf(HasSubstr("about 3,37"), HasSubstr("--force-radius")));
  EXPECT_EQ(chooseRadius(dense, 1, {.radius = 2, .force = true}).radius, 2);
}

TEST(AnswerView, ShowsEveryLinkOnce) {
  const AnswerView view = viewAnswer(exampleGraph(), {5, 1, {0, 1, 2, 4, 5}}, {"ranking", "lake"}, 10);
  std::vector<std::string> lines;
  lines.reserve(view.nodes.size());
  for (const AnswerView::Node& node : view.nodes) {
    lines.push_back(fmt::format("{}{} {} {}", std::string(node.depth, '-'), node.id, node.matched.size(),
                                node.otherLinks.size()));
  }
  EXPECT_THAT(lines, ElementsAre("5 0 0", "-1 1 0", "-2 1 0", "-0 0 0", "--4 0 1"));
  EXPECT_EQ(view.foldedNodes, 0U);
}

TEST(AnswerView, FoldsAHugeAnswerButShowsEachKeyword) {
  std::vector<std::string> texts(1000, "common");
  texts.back() = "rare";
  RankedAnswer whole{0, 1, {0}};
  Edges star;
  for (NodeId leaf = 1; leaf < texts.size(); ++leaf) {
    star.emplace_back(0, leaf);
    whole.nodes.push_back(leaf);
  }
  const AnswerView view = viewAnswer(makeGraph(texts, star), whole, {"common", "rare"}, 5);
  EXPECT_EQ(view.nodes.size(), 5U);
  EXPECT_THAT(view.nodes.back().matched, ElementsAre("rare"));
  EXPECT_EQ(view.foldedNodes, 995U);
  EXPECT_EQ(view.foldedMatches, 995U);
}

}  // namespace
}  // namespace limno
