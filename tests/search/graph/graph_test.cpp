#include "search/ease/index/graph_statistics.h"
#include "search/graph/components.h"
#include "search/graph/graph_builder.h"
#include "search/graph/graph_check.h"
#include "search/graph/row_building.h"
#include "support/files.h"
#include "support/graphs.h"

namespace limno {
namespace {

using testing::ElementsAre;
using testing::Pair;

TEST(Graph, IsSimpleAndKeepsRepeatedKeywords) {
  const Graph graph = makeGraph({"b a b", "", "é a"}, {{2, 0}, {0, 2}, {1, 1}, {1, 0}});
  EXPECT_THAT(describeNodes(graph),
              ElementsAre("node 'b a b' a b b -> 1 2", "node ''  -> 0", "node 'é a' a e -> 0"));
  EXPECT_EQ(graph.edgeCount(), 2U);
  EXPECT_THAT(graph.holdersOf("b"), ElementsAre(0, 0));
  EXPECT_THAT(graph.holdersOf("a"), ElementsAre(0, 2));
  EXPECT_TRUE(graph.holdersOf("c").empty());
}

TEST(Graph, NumbersKeywordsInByteOrder) {
  const Graph graph = makeGraph({"longprefixb ж longprefix z longprefixa 9"}, {});
  EXPECT_EQ(keywordsOf(graph, 0), "9 longprefix longprefixa longprefixb z ж");
}

TEST(Graph, FingerprintFollowsEdgesAndKeywordsOnly) {
  const std::string base = fingerprint(makeGraph({"a b", "c"}, {{0, 1}}));
  EXPECT_EQ(fingerprint(makeGraph({"B, A!", "c"}, {{1, 0}})), base);
  EXPECT_NE(fingerprint(makeGraph({"a", "b c"}, {{0, 1}})), base);
  EXPECT_NE(fingerprint(makeGraph({"a b", "c"}, {})), base);
}

TEST(Graph, CheckFindsAOneWayEdge) {
  Graph graph = makeGraph({"a", "b"}, {{0, 1}});
  EXPECT_TRUE(isWellFormed(graph));
  OpenRows oneWay;
  oneWay.offsets.append(std::array<uint64_t, 3>{0, 1, 1});
  oneWay.values.add(1);
  graph.neighbors = oneWay.close();
  EXPECT_FALSE(isWellFormed(graph));
}

TEST(Components, PutNeighborsOnDifferentSidesWhereTheyCan) {
  const Graph graph = makeGraph({"", "", "", "", ""}, {{0, 1}, {1, 2}, {2, 3}, {3, 0}});
  EXPECT_THAT(findComponents(graph).sides, ElementsAre(0, 1, 0, 1, 0));
}

TEST(Statistics, DescribeTheExample) {
  const Graph graph = exampleGraph();
  const GraphStatistics statistics = describeGraph(graph, buildRegionIndex(graph, 2), 2);
  EXPECT_THAT(statistics.degrees.counts, ElementsAre(Pair(1, 4), Pair(2, 6), Pair(3, 2)));
  EXPECT_THAT(statistics.componentSizes.counts, ElementsAre(Pair(2, 1), Pair(10, 1)));
  EXPECT_THAT(statistics.regionSizes.counts, ElementsAre(Pair(2, 1), Pair(6, 3), Pair(7, 1)));
  EXPECT_EQ(statistics.regionSizes.lowerMedian(), 6U);
  EXPECT_DOUBLE_EQ(statistics.regionSizes.mean(), 5.4);
  EXPECT_THAT(statistics.hubs,
              ElementsAre(testing::FieldsAre(5, "node", "ben", 3), testing::FieldsAre(6, "node", "cy", 3)));
  EXPECT_THAT(statistics.topKeywords,
              ElementsAre(testing::FieldsAre("graph", 3, 2), testing::FieldsAre("keyword", 2, 2)));
}

}  // namespace
}  // namespace limno
