
#include <filesystem>

#include "base/json.h"
#include "base/machine.h"
#include "support/cli_runs.h"

namespace limno {
namespace {

using testing::HasSubstr;
using testing::Not;

using CliLimits = CliTest;

TEST_F(CliLimits, AKeyOfEndlessPartsIsRefused) {
  std::string key = "a";
  for (int part = 0; part < 50'000; ++part) key += part % 2 == 0 ? ".a" : " . \"b#\"";
  for (const std::string& line : {key + " = 1", "[" + key + "]", "x = {y = '', " + key + " = 1}"}) {
    folder.write("deep.toml", "# a.b\n" + line);
    const Result result = shell("limno run deep.toml");
    EXPECT_EQ(result.exit, 2);
    EXPECT_THAT(result.err, HasSubstr("deep.toml:2: a key has more than 32 dotted parts"));
  }
  const std::string dots(99, '.');
  folder.write("plan.toml", "source = 'toy' # " + dots + "\nname = \"\\\"" + dots + "\"");
  EXPECT_EQ(shell("limno run plan.toml --check").exit, 0);
}

TEST_F(CliLimits, DataThatCantFitTheDiskIsNotBegun) {
  folder.write("tpcds.toml", "suite = 'sql'\nworkload = 'tpcds'\nscales = [1, 100000]");
  std::vector<std::string> lines{"limno run tpcds.toml"};
  if (std::filesystem::space(folder.path()).available < 300'000'000'000) {
    folder.write("papers.toml", "generate = 'papers'\nscales = 1000000000");
    lines.insert(lines.end(),
                 {"limno generate papers --scale 1000000000 --out p.xml", "limno run papers.toml"});
  }
  for (const std::string& line : lines) {
    // The limit on a file's size keeps a fault here from filling the disk.
    const Result result = shell("ulimit -f 10000; " + line);
    EXPECT_EQ(result.exit, 2) << line;
    EXPECT_THAT(result.err, HasSubstr("would take about")) << line;
  }
}

TEST_F(CliLimits, OnlyATpcdsScaleThatCanBeGeneratedIsTaken) {
  folder.write("plan.toml", "suite = 'sql'\nworkload = 'tpcds'\nscales = [0.5, 1.9]");
  const Result result = shell("limno run plan.toml --check");
  EXPECT_EQ(result.exit, 2);
  EXPECT_THAT(result.err,
              HasSubstr("plan.toml:3: above 1, only whole scales can be generated: take 1 or 2 for 1.9"));
}

TEST_F(CliLimits, AControlCharacterInANameReachesNoTerminalOrChart) {
  folder.write("t.csv", "a\n1\n");
  folder.write("q/b\x1b[2J\x02.sql", "SELECT a FROM t");
  folder.write("plan.toml", R"(name = "p\u001b[1m"
suite = "sql"
source = "t.csv"
queries.folder = "q"
setup = [{name = "x\u0001\u001b[31m\ny\uffff", engine = "sqlite"}, {engine = "sqlite"}])");
  const Result result = shell(
      "limno run plan.toml && limno run plan.toml && limno history && limno compare 1 2"
      " && limno report 1 --out report && cat report/report.html");
  ASSERT_EQ(result.exit, 0) << result.err;
  EXPECT_THAT(result.out + result.err, Not(testing::ContainsRegex("[\x01\x02\x1b]")));
  if (!pathExists(siblingProgram("limno-gui"))) return;
  for (const char* chart : {"ranking", "queries", "load-time", "heat-map-query"}) {
    const std::string svg = readBytes(folder.path("report/") + chart + ".svg");
    EXPECT_THAT(svg, testing::AllOf(HasSubstr("[31m"), Not(HasSubstr("\uffff")),
                                    Not(testing::ContainsRegex("[\x01\x02\x1b]"))))
        << chart;
  }
}

TEST_F(CliLimits, AnEndlessAnswerFailsAloneAndSaysWhy) {
  folder.write("t.csv", "a\n1\n");
  const std::string endless = "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT ";
  folder.write("q/long.sql", endless + "hex(zeroblob(500000)) FROM n");
  folder.write("q/many.sql", endless + "i FROM n");
  folder.write("q/one.sql", "SELECT a FROM t");
  folder.write("plan.toml",
               "suite = 'sql'\nsource = 't.csv'\nqueries.folder = 'q'\nwarmups = 0\nrepetitions = 1");
  const Result result = shell("limno run plan.toml --json");
  EXPECT_EQ(result.exit, 1);
  EXPECT_THAT(Json::parse(result.out)["problems"].get<std::vector<std::string>>(),
              testing::ElementsAre(HasSubstr("answer too large"), HasSubstr("answer too large")));
}

}  // namespace
}  // namespace limno
