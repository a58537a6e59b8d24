#include "support/importing.h"

namespace limno {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const std::string kStart = "192.0.2.1 - - [01/Jan/2020:09:47:00 +0000]";

TEST(Apache, ReadsEveryKindOfLine) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {kStart + R"( "GET /a HTTP/1.0" 200 5)", "0 1 200 5 a get http"},
      {kStart + R"( "GET /" 200 5 "http://example.org/" "Tab 7\" x")", "200 5 7 example get http org tab x"},
      {R"(example.org:80 2001:db8::1 - "" [01/Jan/2020:09:47:00 +0000] "-" 408 -)", "408"},
      {R"([2001:db8::1] - bob [01/Jan/2020:09:47:00 -0700] "GET /a b\xe9")", "a b get xe9"},
      {'"' + kStart + R"( "GET /" 200 5")", "200 5 get"},
      {kStart, ""},
      {"\x1B[1;31m[Wed Jan 01 09:47:00 2020] \x1B[0mred", "red"},
      {"host.example.org - - [01/Jan/2020:09:47:00", ""},
      {"[Wed Jan  1 09:47:00 2020] [error] [client 192.0.2.1] File missing", "error file missing"},
      {"[Wed Jan 01 09:47:00.123456 2020] [:error] [pid 7] [client 2001:db8::1:80] oops", "7 error oops pid"},
      {"[Wed Jan 01 09:47:00 2020] [notice] saw " + kStart, "0 00 0000 01 09 1 192 2 2020 47 jan notice saw"},
      {"2020/01/01 09:47:00 [warn] 7#7: slow, client: 192.0.2.1, server: a", "7 7 a server slow warn"}};
  for (const auto& [line, keywords] : cases) {
    const Imported imported = importFiles({{"log", line}});
    ASSERT_EQ(imported.graph.nodeCount(), 2U) << line;
    EXPECT_EQ(keywordsOf(imported.graph, 0), keywords) << line;
    EXPECT_EQ(describeNodes(imported.graph)[1], "minute '09:47' 0947 -> 0") << line;
    EXPECT_EQ(imported.format, "apache");
  }
}

TEST(Apache, SharesMinutesAcrossDaysUnlessToldNotTo) {
  const Files files{
      {"log", kStart + " a\r\n\r\n- - - [02/Jan/2020:09:47:59 +0000] b\n[Wed Jan  1 09:47:30 2020] c\n"}};
  EXPECT_THAT(nodesOf(files), ElementsAre("entry 'a' a -> 1", "minute '09:47' 0947 -> 0 2 3",
                                          "entry 'b' b -> 1", "entry 'c' c -> 1"));
  EXPECT_THAT(nodesOf(files, {.splitDays = true}),
              ElementsAre("entry 'a' a -> 1", "minute '2020-01-01 09:47' 0947 -> 0 4", "entry 'b' b -> 3",
                          "minute '2020-01-02 09:47' 0947 -> 2", "entry 'c' c -> 1"));
}

TEST(Apache, JoinsALineWithNoDateToTheEntryBefore) {
  const Files files{{"log", "stray\n" + kStart + " a\n  at trace\n" + kStart + " b\nmore\n"}};
  const Imported first = importFiles(files, {.limit = 1});
  EXPECT_THAT(describeNodes(first.graph),
              ElementsAre("entry 'a' a at trace -> 1", "minute '09:47' 0947 -> 0"));
  EXPECT_THAT(warningsOf(importFiles(files)),
              ElementsAre("log:1: a line with no date and no entry before it was skipped",
                          "log:3: a line with no date was joined to the entry before it (the first of 2)"));
  EXPECT_THAT(importError(files, {.strict = true}), HasSubstr("log:1"));
}

TEST(Apache, ReadsRotatedLogsInTheOrderOfTheirPaths) {
  const TempFolder folder;
  EXPECT_THAT(nodesOf({{"access.log", kStart + " a"},
                       {"access.log.1.gz", readBytes(folder.writeGzip("b", kStart + " b"))},
                       {"empty.log", ""}}),
              ElementsAre("entry 'a' a -> 1", "minute '09:47' 0947 -> 0 2", "entry 'b' b -> 1"));
}

}  // namespace
}  // namespace limno
