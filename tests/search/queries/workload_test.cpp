#include <set>

#include "search/queries/query_file.h"
#include "search/queries/query_generator.h"
#include "support/files.h"
#include "support/graphs.h"

namespace limno {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

QueryConfig only(double poolShare) {
  QueryConfig config{.poolShare = poolShare};
  config.clearGroups();
  return config;
}

TEST(Pool, IsTheTopShareRoundedUpLessStopWords) {
  EXPECT_THAT((std::vector{poolRanks(60, 0.05), poolRanks(61, 0.05), poolRanks(1, 0.05)}),
              ElementsAre(3, 4, 1));
  const Graph graph = makeGraph({"the the the z z m k n"}, {});
  const auto poolOf = [&](const std::string& stopWords) {
    QueryConfig config = only(0.5);
    config.stopWords = stopWords;
    Query words;
    for (const KeywordId id : keywordPool(graph, config)) words.emplace_back(graph.keyword(id));
    return queryText(words);
  };
  EXPECT_EQ(poolOf(""), "z k");
  EXPECT_EQ(poolOf("none"), "the z k");
  EXPECT_EQ(poolOf(TempFolder().write("stop", "Z\n")), "the k");
}

TEST(GeneratedQueries, ConnectedFollowsTheNearestKeywords) {
  QueryConfig config = only(1);
  config.connected = {3};
  const Graph graph = makeGraph({"p p p p", "y y v", "q q q u", "r r r", "w", "x"}, {{0, 1}, {2, 4}});
  const auto [set, warnings] = generateQueries(graph, config, 1, 1);
  EXPECT_EQ(queryFileText(set), "# connected-3\np y v\nq u w\n");
  EXPECT_THAT(warnings,
              ElementsAre("the group connected-3 has 2 of 10 queries: the pool holds too few keywords (8)"));
  config.connected = {5};
  EXPECT_EQ(queryFileText(generateQueries(graph, config, 1, 1).set), "# connected-5\np y v q u\n");
}

TEST(GeneratedQueries, AreDifferentAndFromThePool) {
  QueryConfig config = only(1);
  config.single = 100;
  config.random = {3, 30};
  config.sampled = {2};
  const Graph graph = exampleGraph();
  const auto [set, warnings] = generateQueries(graph, config, 2, 7);
  ASSERT_EQ(set.size(), 3U);
  EXPECT_EQ(std::set(set[0].queries.begin(), set[0].queries.end()).size(), graph.keywordCount());
  EXPECT_EQ(set[1].queries.size(), 10U);
  for (const Query& query : set[1].queries) EXPECT_EQ(distinctKeywords(queryText(query)).size(), 3U);
  EXPECT_EQ(set[2].queries.size(), 8U);  // all the pairs that share a node
  for (const Query& query : set[2].queries)
    EXPECT_NE(std::ranges::find_first_of(graph.holdersOf(query[0]), graph.holdersOf(query[1])),
              graph.holdersOf(query[0]).end());
  EXPECT_EQ(warnings.size(), 3U);
}

TEST(GeneratedQueries, DependOnTheSeedAloneOnEveryPlatform) {
  QueryConfig config = only(1);
  config.random = {2};
  config.count = 2;
  const QuerySet alone = generateQueries(exampleGraph(), config, 2, 1).set;
  EXPECT_EQ(queryFileText(alone), "# random-2\ntable lake\nada dee\n");
  EXPECT_NE(generateQueries(exampleGraph(), config, 2, 2).set, alone);
  config.single = 3;
  EXPECT_EQ(generateQueries(exampleGraph(), config, 2, 1).set.back(), alone.back());
}

TEST(QueryFile, HasGroupsByBlankLinesAndNames) {
  const QuerySet set =
      parseQueryFile("Graph, graph LAKE\r\nb\n\n\nc\n# my group\n\nd\n \ne\n#my group\nf", "q.txt");
  EXPECT_EQ(queryFileText(set),
            "# group-1\ngraph lake\nb\n\n# group-2\nc\n\n# my group\nd\nf\n\n# group-3\ne\n");
  EXPECT_EQ(parseQueryFile(queryFileText(set), "q.txt"), set);
  EXPECT_EQ(parseQueryFile("# the \"best\"\na", "q.txt").at(0).name, "the \"best\"");
}

TEST(QueryFile, MayHaveAGroupForEachOfManyQueries) {
  std::string text;
  for (int i = 0; i < 100'000; ++i) text += "a\n\n";
  EXPECT_EQ(parseQueryFile(text, "q.txt").back().name, "group-100000");
}

TEST(QueryFile, TakesWhatASpreadsheetSaves) {
  const TempFolder folder;
  EXPECT_EQ(queryFileText(readQueryFile(
                folder.write("q.csv", "\xEF\xBB\xBF\"# mine\",,\r\n\"a, b\",c,\r\n,,\r\nd,,\r\n"))),
            "# mine\na b c\n\n# group-1\nd\n");
  EXPECT_THAT(inputErrorOf([] { parseQueryFile("Query\na", "q.csv"); }),
              HasSubstr("q.csv:1: 'Query' may be a header or a query; write '# Query'"));
}

TEST(QueryFile, NamesTheLineOfABadQuery) {
  std::string tooLong;
  for (int i = 0; i < 33; ++i) tooLong += fmt::format("w{} ", i);
  EXPECT_THAT(inputErrorOf([] { parseQueryFile("a\n?!\n", "q.txt"); }),
              HasSubstr("q.txt:2: the query '?!' has no keyword"));
  EXPECT_EQ(inputErrorOf([&] { parseQueryFile(tooLong, "q.txt"); }),
            "q.txt:1: the query has 33 keywords, and the limit is 32");
  EXPECT_EQ(inputErrorOf([] { parseQueryFile("# name\n", "q.txt"); }), "q.txt: holds no queries");
}

TEST(Queries, UnknownKeywordsAreNamed) {
  EXPECT_EQ(warnOfUnknownKeywords(parseQueryFile("zz graph\nyy zz", ""), exampleGraph()),
            "no node holds 'yy', 'zz'");
}

}  // namespace
}  // namespace limno
