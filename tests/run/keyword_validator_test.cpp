#include <fmt/format.h>
#include <gmock/gmock.h>

#include "search/ease/searcher.h"
#include "search/tasks/mismatch.h"
#include "suites/keyword/validator.h"
#include "support/graphs.h"

namespace limno {
namespace {

using testing::HasSubstr;

TEST(KeywordValidator, CatchesEachKindOfDifference) {
  const Graph graph = exampleGraph();
  KeywordValidator validator(graph, 2, 60, 1, {});
  const TaskRequest request{Task::Rank, {{"graph"}}};
  const std::vector<RankedAnswer> right = PlainScorer(graph, 2).rank(request.query).answers;
  EXPECT_EQ(validator.checkAnswer(request, right).mismatch, "");
  std::vector wrong(4, right);
  wrong[0][1].score *= 1 + 1e-8;
  wrong[1][1].nodes.pop_back();
  ++wrong[2][1].center;
  wrong[3].resize(1);
  for (const auto& answers : wrong)
    EXPECT_THAT(validator.checkAnswer(request, answers).mismatch,
                HasSubstr("answer 2 on: expected center 2"));
  EXPECT_NE(validator.checkIndex({.regionsHash = hashOfCenters(std::vector<NodeId>{2, 5, 6, 7})}).mismatch,
            "");
  EXPECT_NE(validator.checkImport("other").mismatch, "");
}

TEST(KeywordValidator, SaysUncheckedWhenOutOfTime) {
  KeywordValidator validator(exampleGraph(), 2, -1, 1, {});
  EXPECT_EQ(validator.checkAnswer({Task::Rank, {{"graph"}}}, {}).by, "unchecked");
  EXPECT_EQ(validator.checkIndex({.regionsHash = "any"}).by, "unchecked");
}

// Each of the regions has thousands of edges, so the plain scorer would need minutes for them all.
Graph ringOfOverlappingRegions() {
  constexpr NodeId kNodes = 60'000;
  Random random(1);
  std::vector<std::string> texts;
  Edges edges;
  for (NodeId node = 0; node < kNodes; ++node) {
    texts.push_back(fmt::format("k{}", random.below(300)));
    for (NodeId step = 1; step <= 40; ++step) edges.emplace_back(node, (node + step) % kNodes);
  }
  return makeGraph(texts, edges);
}

TEST(KeywordValidator, ChecksEachAnswerAndASampleWhereTimeIsShort) {
  const Graph graph = ringOfOverlappingRegions();
  TaskRequest request{Task::Rank, {}};
  for (int keyword = 0; keyword < 8; ++keyword) request.query.keywords.push_back(fmt::format("k{}", keyword));
  const Searcher searcher(graph, buildRegionIndex(graph, 2));
  const RankedAnswers right = searcher.rank(request.query).answers;
  KeywordValidator validator(graph, 2, 0.2, 1, {});

  const Check check = validator.checkAnswer(request, right);
  EXPECT_EQ(check.by, "plain scorer on a sample");
  EXPECT_EQ(check.mismatch, "");
  EXPECT_TRUE(validator.hasSampled());
  std::vector wrong(5, right);
  wrong[0][1].score *= 1 + 1e-8;
  wrong[1][1].nodes.pop_back();
  wrong[2][1].center = graph.nodeCount();
  std::swap(wrong[3].front(), wrong[3].back());
  wrong[4].pop_back();
  for (const RankedAnswers& answers : wrong) EXPECT_NE(validator.checkAnswer(request, answers).mismatch, "");

  // These answers are true regions with their true scores, so only the sample can show that they are poor.
  const PlainScorer plain(graph, 2, {0.01});
  const RankedAnswers poor = plain.rankAmong({1000, 2000, 3000, 4000}, request.query, {});
  ASSERT_FALSE(poor.empty());
  request.query.top = poor.size();
  EXPECT_NE(KeywordValidator(graph, 2, 0.2, 1, {}).checkAnswer(request, poor).mismatch, "");
}

TEST(PlainScorer, RanksOnlyTheGivenCentersThatAreQualifyingRegions) {
  const PlainScorer plain(exampleGraph(), 2);
  RankedAnswers right = plain.rank({{"graph"}}).answers;
  right.erase(right.begin());
  EXPECT_EQ(describeMismatch(right, plain.rankAmong({5, 0, 9, 2, 2, 99}, {{"graph"}}, {})), "");
}

}  // namespace
}  // namespace limno
