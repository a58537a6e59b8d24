#include <cmath>

#include "search/tasks/linear_scan.h"
#include "search/tasks/mismatch.h"
#include "suites/keyword/loaded_engine.h"
#include "support/graphs.h"
#include "support/runs.h"

namespace limno {
namespace {

using testing::HasSubstr;

TEST(Tasks, GiveTheWorkedExample) {
  const std::vector<std::pair<TaskRequest, Answer>> cases{
      {{Task::Match, {{"graph", "search"}}}, NodeSet{1, 0, {0}}},
      {{Task::Match, {{"graph"}, 1}}, NodeSet{2, 3, {0}}},
      {{Task::Match, {{"graph", "unknown"}}}, NodeSet{}},
      {{Task::Connect, {{"ranking", "lake"}}}, NodeSet{4, 8, {0, 1, 2, 5}}},
      {{Task::Aggregate, {{"graph"}}}, KeywordCounts{{"keyword", 1}, {"lake", 1}, {"search", 1}}},
      {{Task::Similar, {{"graph", "search"}, 3}}, SimilarNodes{{0, 2.0 / 3}, {3, 1.0 / 3}, {7, 1.0 / 3}}},
      {{Task::Similar, {{"index", "unknown"}}}, SimilarNodes{{11, 0.5}}}};
  const Graph graph = exampleGraph();
  LoadedEngine ease("ease", {{{}, graph}, buildSearchIndex(graph, 2, {})}, 2, sqlTasks(), {});
  for (const auto& [request, right] : cases) {
    EXPECT_EQ(scanFor(graph, 2, request), right) << taskName(request.task);
    EXPECT_EQ(ease.answer(request, {}), right) << taskName(request.task);
  }
}

TEST(Tasks, EaseAgreesWithTheScan) {
  expectSameAsScan({"ease", "ease"}, 200);
}

TEST(Tasks, SqliteAgreesWithTheScan) {
  expectSameAsScan({"sqlite", "sqlite"}, 40);
}

TEST(Tasks, Fts5AgreesWithTheScan) {
  expectSameAsScan({"sqlite-fts5", "sqlite-fts5"}, 40, {Task::Match, Task::Aggregate, Task::Similar});
}

TEST(Mismatch, ShowsBothAnswers) {
  const NodeSet nodes{5, 40, {1, 2}};
  EXPECT_EQ(describeMismatch(nodes, nodes), "");
  EXPECT_EQ(describeMismatch(nodes, NodeSet{5, 41, {1, 2}}),
            "expected count 5 and sum 40 (1, 2), but got count 5 and sum 41 (1, 2)");
  EXPECT_THAT(describeMismatch(nodes, NodeSet{6, 40, {1, 2}}), HasSubstr("got count 6"));
  EXPECT_EQ(describeMismatch(nodes, NodeSet{5, 40, {1}}), "from answer 2 on: expected 2, but got no answer");
  EXPECT_EQ(describeMismatch(KeywordCounts{{"a", 2}, {"b", 2}}, KeywordCounts{{"b", 2}, {"a", 2}}),
            "from answer 1 on: expected a (2), b (2), but got b (2), a (2)");
  EXPECT_EQ(describeMismatch(SimilarNodes{{1, 0.5}}, SimilarNodes{{1, 0.5 + 1e-12}}), "");
  for (const double score : {0.5 + 1e-8, std::nan("")})
    EXPECT_NE(describeMismatch(SimilarNodes{{1, 0.5}}, SimilarNodes{{1, score}}), "");
}

}  // namespace
}  // namespace limno
