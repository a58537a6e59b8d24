#include <clocale>

#include "support/importing.h"

namespace limno {
namespace {

using testing::ElementsAre;
using testing::StartsWith;

const Files kXml{{"shop.xml",
                  "<?xml version='1.0'?>\n<shop xmlns='urn:x'>\n<user id='ada' name='Ada &amp; Co'/><!-- <x> "
                  "-->\n<user id='1'>B<![CDATA[en]]><note>n</note>more</user>\n"
                  "<order by='ada' count='1'/><order user_id='1'/>\n</shop>\n"}};

TEST(Xml, MakesANodeOfEachElementAndFollowsIds) {
  EXPECT_THAT(nodesOf(kXml), ElementsAre("shop 'shop'  -> 1 2 4 5", "user 'Ada & Co' ada ada co -> 0 4",
                                         "user 'Ben' 1 ben more -> 0 3 5", "note 'n' n -> 2",
                                         "order 'ada' 1 ada -> 0 1", "order '1' 1 -> 0 2"));
  EXPECT_EQ(importFiles(kXml).records, 4U);
  EXPECT_EQ(nodesOf(kXml, {.limit = 2}).size(), 4U);
}

TEST(Xml, FollowsIdsThatAreElements) {
  EXPECT_THAT(nodesOf({{"db.xml",
                        "<db><customer><id>1</id></customer><order><id>7</id><customer_id>1</customer_id></"
                        "order></db>"}}),
              testing::Contains("order 'order'  -> 0 1 4 5"));
}

TEST(Detection, TellsLogsFromTables) {
  EXPECT_EQ(importFiles({{"a.csv", "ip,time\n192.0.2.1,[01/Jan/2020:00:00:00 +0000]\n"}}).format, "table");
  EXPECT_EQ(importFiles({{"app.log", "2020-01-01 10:00:00,123 INFO up\n2020-01-01 10:00:01,456 INFO down\n"}})
                .format,
            "text");
}

TEST(Xml, NamesTheLineOfAFault) {
  EXPECT_EQ(importError({{"a.xml", "<a>\n<b>\nx"}}),
            "a.xml:3: the XML is truncated or malformed: <b> is never closed");
  EXPECT_THAT(importError({{"a.xml", "<a>\n<b></a>"}}), StartsWith("a.xml:2: malformed XML: </a>"));
  EXPECT_THAT(importError({{"a.xml", "<a>\n\n<b c=d/></a>"}}), StartsWith("a.xml:3: malformed XML: c=d"));
  EXPECT_THAT(warningsOf(importFiles({{"a.xml", "<a/>stray"}})),
              ElementsAre("a.xml:1: text outside any element was skipped"));
}

TEST(Json, MakesANodeOfEachObjectAndFollowsIds) {
  const Files files{
      {"shop.json", R"({"open": true, "users": [{"id": 1, "tags": ["x", null, [2.50]], "name": "Ad\u00e4"},
                                      {"id": 2, "parent": 1, "home": {"city": "Oslo"}}], "orders": [{"id": 1, "userId": 2, "count": 1}]})"}};
  EXPECT_THAT(nodesOf(files),
              ElementsAre("shop 'true' true -> 1 2 4", "users 'Adä' 1 2 50 ada x -> 0 2",
                          "users '2' 1 2 -> 0 1 3 4", "home 'Oslo' oslo -> 2", "orders '1' 1 1 2 -> 0 2"));
  EXPECT_EQ(nodesOf(files, {.limit = 2}).size(), 4U);
}

TEST(Json, ReadsLinesAnArrayAndJoinedValuesAlike) {
  for (const char* text :
       {"{\"a\":\"Caf\xE9\"}\r\n\r\n{\"a\":\"b\"}", "[{\"a\":\"Café\"},\n{\"a\":\"b\"}]",
        "{\n\"a\":\"Café\"}{\n\"a\":\"b\"}\n", "[[\"Café\"],[\"b\"]]", "[\"Café\",\"b\"]"}) {
    const Imported imported = importFiles({{"t", text}});
    EXPECT_THAT(describeNodes(imported.graph), ElementsAre("t 'Café' cafe ->", "t 'b' b ->")) << text;
    EXPECT_EQ(imported.records, 2U) << text;
    EXPECT_EQ(nodesOf({{"t", text}}, {.limit = 1}).size(), 1U) << text;
  }
}

TEST(Json, SkipsABadLineButRefusesABadDocument) {
  const Imported lines = importFiles({{"t.jsonl", "{\"a\":1}\n{\"a\":{\"b\":\n{\"a\":3}\n"}});
  EXPECT_EQ(lines.graph.nodeCount(), 2U);
  EXPECT_THAT(warningsOf(lines), ElementsAre("t.jsonl:2: a line that is not JSON was skipped"));
  const Files cut{{"t.json", "[{\"a\":1},\n{\"a\":2},\n{\"a\""}};
  EXPECT_THAT(importError(cut), StartsWith("t.json:3: the JSON is truncated or malformed"));
  EXPECT_EQ(nodesOf(cut, {.limit = 2}).size(), 2U);
}

TEST(Json, IsNotTakenForTextWhereItsNameSaysOtherwise) {
  EXPECT_THAT(nodesOf({{"t.json", "// a comment\n[{\"a\":\"b\"}]"}}), ElementsAre("t 'b' b ->"));
  EXPECT_THAT(nodesOf({{"t.jsonl", "[\n{\"a\":\"b\"}\n]"}}), ElementsAre("t 'b' b ->"));
  EXPECT_THAT(importError({{"t.json", "```\n{}\n```"}}),
              StartsWith("t.json:1: the JSON is truncated or malformed"));
}

TEST(Json, KeepsTheDecimalPointInAGermanLocaleWhereThereIsOne) {
  const std::string before = std::setlocale(LC_NUMERIC, nullptr);
  std::setlocale(LC_NUMERIC, "de_DE.UTF-8");
  EXPECT_THAT(nodesOf({{"t.json", "[{\"a\": 2.5}]"}}), ElementsAre("t '2.5' 2 5 ->"));
  std::setlocale(LC_NUMERIC, before.c_str());
}

TEST(Json, KeepsCharactersWholeInALongDocument) {
  std::string text = "[";
  while (text.size() < 300'000) text += "{\"a\":\"数é\"},";
  const Graph graph = importData({.paths = {TempFolder().write("t.json", text + "{}]")}}).graph;
  EXPECT_EQ(graph.keywordCount(), 2U);
}

TEST(Text, LinksParagraphsToTheirFile) {
  const Files files{{"a notes.txt", "\nOne, two\r\nthree.\r\n \r\n\r\nFour"}, {"b.md", "Five\n"}};
  EXPECT_THAT(nodesOf(files),
              ElementsAre("paragraph 'One, two three.' one three two -> 1", "file 'a notes' a notes -> 0 2",
                          "paragraph 'Four' four -> 1", "paragraph 'Five' five -> 4", "file 'b' b -> 3"));
  EXPECT_EQ(nodesOf(files, {.limit = 2}).size(), 3U);
  EXPECT_EQ(importFiles(files).radius, 1);
}

TEST(Detection, GoesByContent) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"<a><b/></a>", "xml"},
      {"<shelf><book key='k'/></shelf>", "xml"},
      {"{\"a\": 1}", "json"},
      {"[1, 2]", "json"},
      {"a;b\nx;1\ny;2\n", "table"},
      {"{\"line\": \"- - [01/Jan/2020:09:47:00 +0000] x\"}", "json"},
      {"Well, it is a long day.\nYes, it is.\n", "text"},
      {"[2020-01-01] started\n", "text"},
      {"<!DOCTYPE html><p>a<br>b</p>", "text"},
      {"<3 to all\n", "text"},
      {"a,b\n", "text"}};
  for (const auto& [text, format] : cases) EXPECT_EQ(importFiles({{"file", text}}).format, format) << text;
}

}  // namespace
}  // namespace limno
