#include "base/json.h"
#include "history/run_file.h"
#include "support/cli_runs.h"
#include "support/made_up_runs.h"
#include "support/made_up_streams.h"
#include "support/runs.h"
#include "text/encoding.h"
#include "text/strings.h"

namespace limno {
namespace {

using testing::HasSubstr;

size_t widthOf(const std::string& text) {
  size_t widest = 0;
  for (const std::string_view line : splitAt(text, '\n')) widest = std::max(widest, displayWidth(line));
  return widest;
}

TEST_F(CliTest, TheDemoEndsWithOneRankingAndItsVerdict) {
  const std::string brief = shell("limno demo").out;
  EXPECT_LE(widthOf(brief), 100) << brief;
  EXPECT_LE(std::ranges::count(brief, '\n'), 20) << brief;
  EXPECT_THAT(brief,
              testing::AllOf(HasSubstr("Place"), HasSubstr("ease is fastest"), HasSubstr("except for ease")));
  EXPECT_GT(std::ranges::count(shell("limno history 1 --verbose").out, '\n'), 60);
}

TEST_F(CliTest, ARunOfEachSuiteFitsTheTerminal) {
  writeRunFile(madeUpRecovery(), folder.path("recovery.json"));
  writeRunFile(madeUpComparison({{std::string(90, 'a'), 1}, {std::string(90, 'b'), 2}}, 0.02),
               folder.path("long.json"));
  std::vector<std::string> files{"recovery.json", "long.json"};
  const std::string released = projectFile("tests/released/version-3/exported");
  for (const std::string& name : namesInFolder(released)) files.push_back(joinPath(released, name));
  for (const std::string& file : files) {
    const Result shown = shell(fmt::format("limno history '{}'", file));
    EXPECT_EQ(shown.exit, 0) << shown.err;
    EXPECT_LE(widthOf(shown.out), 100) << shown.out;
    const Result compared = shell(fmt::format("limno compare '{0}' '{0}'", file));
    EXPECT_EQ(compared.exit, 0) << compared.err;
    EXPECT_LE(widthOf(compared.out), 100) << compared.out;
  }
}

TEST_F(CliTest, AGateWhoseQueriesHaveAllChangedDoesNotPass) {
  folder.write("data/t.csv", "a,b\n1,2\n3,4\n");
  folder.write("gate.toml",
               "suite = 'sql'\nsource = 'data'\nengines = 'sqlite'\nqueries.folder = 'q'\nrepetitions = 3");
  for (const char* sql : {"SELECT a FROM t", "SELECT b FROM t"}) {
    folder.write("q/only.sql", sql);
    ASSERT_EQ(shell("limno run gate.toml").exit, 0);
  }
  const Result gate = shell("limno compare 1 2 --fail-over 100000");
  EXPECT_EQ(gate.exit, 2);
  EXPECT_THAT(gate.err, HasSubstr("no query can be judged"));
}

TEST_F(CliTest, OnlyTheBuiltInEngineHasItsIndexSavedByASearch) {
  shell("limno import toy");
  const auto hasIndex = [&] { return !shell("find . -name '*.index'").out.empty(); };
  shell("find . -name '*.index' -delete");
  EXPECT_EQ(shell("limno search toy a --task match --engine sqlite").exit, 0);
  EXPECT_FALSE(hasIndex());
  shell("limno search toy a");
  EXPECT_TRUE(hasIndex());
}

TEST_F(CliTest, EachCommandSaysWhatItDid) {
  writeRunFile(madeUpRun(), folder.path("run.json"));
  shell("limno import toy");
  for (const auto& [command, said] : std::vector<std::pair<std::string, std::string>>{
           {"history --import run.json", "Imported run.json as run 1.\n"},
           {"history --import run.json", "run.json is in the history already, as run 1.\n"},
           {"history 1 --export copy.json", "Exported run 1 to copy.json.\n"},
           {"history --delete latest", "Deleted run 1.\n"},
           {"datasets --rename toy other", "Renamed the dataset 'toy' to 'other'.\n"},
           {"export other --out g", "Wrote g/node.csv, "},
           {"datasets --delete other", "Deleted the dataset 'other'."},
           {"engines install sqlite", " is ready: built in.\n"},
           {"report run.json --out r", " files to r. Start with r/report.html.\n"}})
    EXPECT_THAT(shell("limno " + command).out, HasSubstr(said));
}

TEST_F(CliTest, TheReferencePagesAreUpToDate) {
  for (const char* page : {"commands", "plan-keys", "metrics"})
    EXPECT_TRUE(shell(fmt::format("limno reference {}", page)).out ==
                readBytes(projectFile(fmt::format("docs/{}.md", page))))
        << page << " is out of date. Run ./dev docs.";
}

}  // namespace
}  // namespace limno
