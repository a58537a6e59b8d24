#include "search/ingest/graph_export.h"
#include "support/importing.h"

namespace limno {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(GraphFiles, TakeAnEmptyLineAsANodeAndAnySeparator) {
  const Files files{{"node.csv", "a b\r\n\r\nC\r\n\r\n"}, {"edge.csv", "0,1\n\n2 1\n0\t2\n1,0"}};
  EXPECT_THAT(nodesOf(files),
              ElementsAre("node 'a b' a b -> 1 2", "node ''  -> 0 2", "node 'C' c -> 0 1", "node ''  ->"));
  EXPECT_THAT(nodesOf(files, {.limit = 2}), ElementsAre("node 'a b' a b -> 1", "node ''  -> 0"));
}

TEST(GraphFiles, RefuseABadEdgeWithItsLine) {
  EXPECT_THAT(importError({{"node.csv", "a\nb\n"}, {"edge.csv", "0,1\n1,5\n"}}),
              testing::StartsWith("edge.csv:2: there is no node 5: the nodes are numbered 0 to 1"));
  EXPECT_EQ(importError({{"node.csv", "a\nb\n"}, {"edge.csv", "0,1\n\n0,-1\n"}}),
            "edge.csv:3: expected two node numbers, but found '0,-1'");
  EXPECT_THAT(importError({{"node.csv", "a\nb\n"}, {"edge.csv", "NaN,1\n0,1\n"}}),
              HasSubstr("edge.csv:1: expected two node numbers"));
  EXPECT_THAT(importError({{"node.csv", "a\n"}}), HasSubstr("needs both node.csv and edge.csv"));
  EXPECT_THAT(warningsOf(importFiles({{"node.csv", "a\n"}, {"edge.csv", "0,0\n"}})),
              ElementsAre("edge.csv:1: an edge from a node to itself was skipped"));
}

TEST(GraphFiles, TakeHeadersAndNumberingFromOneOrSayWhatSettlesThem) {
  const std::vector<std::string> right{"node 'a' a -> 1", "node 'b' b -> 0"};
  EXPECT_EQ(nodesOf({{"node.csv",
                      "\xEF\xBB\xBF"
                      "a\r\nb"},
                     {"edge.csv", "\xEF\xBB\xBFMy edges\r\n\"from\";\"to\"\r\n\"0\";1.0\r\n"}}),
            right);
  const Files fromOne{{"node.csv", "a\nb\n"}, {"edge.csv", "1,2\n"}};
  EXPECT_THAT(importError(fromOne), HasSubstr("--index-base 1"));
  EXPECT_EQ(nodesOf(fromOne, {.indexBase = 1}), right);
  EXPECT_THAT(importError({{"node.csv", "a\nb\n"}, {"edge.csv", "0,1\n"}}, {.indexBase = 1}),
              HasSubstr("no node 0: the nodes are numbered 1 to 2"));
  const Files headed{{"node.csv", "Keywords\na\nb\n"}, {"edge.csv", "0,1\n"}};
  EXPECT_THAT(importError(headed),
              HasSubstr("node.csv:1: 'Keywords' may be a header or node 0; settle that with --header"));
  EXPECT_THAT(importError({{"nodes.csv", "id,label\n0,a\n"}, {"edges.csv", ""}}),
              HasSubstr("may be a header"));
  EXPECT_EQ(nodesOf(headed, {.header = true}), right);
  EXPECT_EQ(nodesOf(headed, {.header = false}).size(), 3U);
}

TEST(GraphFiles, ExportImportsAgainAsTheSameGraph) {
  Random random(1);
  std::vector graphs{
      importFiles(
          {{"in.xml", "<book key='k'><author>=Zo&euml; \"Z\"</author><title>数据, \\ lakes</title></book>"}})
          .graph,
      makeGraph({"", "", ""}, {}), makeGraph({"1 2", "3 4"}, {{0, 1}})};
  for (int i = 0; i < 10; ++i) graphs.push_back(randomGraph(random, 30, 8));
  for (const Graph& graph : graphs) {
    const TempFolder folder;
    exportGraph(graph, 3, folder.path());
    const Imported again = importData({.paths = {folder.path()}});
    EXPECT_EQ(describeNodes(again.graph), describeNodes(graph));
    EXPECT_EQ(again.radius, 3);
  }
}

TEST(GraphFiles, NoticeASideFileThatNoLongerFits) {
  const TempFolder folder;
  exportGraph(makeGraph({"a", "b"}, {}), 2, folder.path());
  folder.write("node.csv", "a\n");
  EXPECT_THAT(inputErrorOf([&] { importData({.paths = {folder.path()}}); }),
              HasSubstr("has 1 nodes, but labels.jsonl describes 2"));
}

TEST(Detection, RefusesWhatIsNoData) {
  EXPECT_EQ(importError({{"in.xml", " \n"}}), "in.xml: is empty");
  EXPECT_THAT(importError({{"in.xml", std::string("\x89PNG\r\n\x1A\n\0\0\0\rIHDR", 16)}}),
              HasSubstr("in.xml: is a binary file"));
  EXPECT_THAT(importError({{"a", "x"}}, {.format = "dlbp"}), HasSubstr("did you mean 'dblp'?"));
  EXPECT_THAT(importError({{"README", "x"}, {"LICENSE", "x"}}), HasSubstr("holds no data files"));
  EXPECT_EQ(inputErrorOf([] { importData({.paths = {"no/such.xml"}}); }),
            "no/such.xml: can't be read: No such file or directory");
}

TEST(Detection, MakesOneGraphOfMixedFiles) {
  const Imported imported = importFiles({{"a.xml", "<book key='k'><title>x</title></book>"},
                                         {"g/node.csv", "p\nq\n"},
                                         {"g/edge.csv", "0,1\n"},
                                         {"z.log", "[Wed Jan 01 09:47:00 2020] y"}});
  EXPECT_THAT(describeNodes(imported.graph),
              ElementsAre("paper 'x' x ->", "node 'p' p -> 2", "node 'q' q -> 1", "entry 'y' y -> 4",
                          "minute '09:47' 0947 -> 3"));
  EXPECT_EQ(imported.format, "mixed");
  EXPECT_EQ(imported.radius, 1);
}

}  // namespace
}  // namespace limno
