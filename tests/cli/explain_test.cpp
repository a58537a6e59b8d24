#include "base/json.h"
#include "support/cli_runs.h"

namespace limno {
namespace {

using testing::HasSubstr;

class CliExplain : public CliTest {
 protected:
  CliExplain() {
    folder.write("data/sale.csv", "id,shop\n1,1\n2,1\n");
    folder.write(
        "q/q07.sql",
        "SELECT id FROM sale AS one WHERE id = (SELECT max(id) FROM sale WHERE shop + 0 = one.shop)");
    folder.write("sql.toml",
                 "suite = 'sql'\nsource = 'data'\nqueries.folder = 'q'\nrepetitions = 1\n"
                 "setup = [{name = 'a', engine = 'sqlite'}, {name = 'b', engine = 'sqlite'}]");
  }

  const std::string cause = "scans sale without a useful index";
};

TEST_F(CliExplain, ShowsTheSetUpsSideBySide) {
  EXPECT_THAT(shell("limno run sql.toml --verbose").out, HasSubstr(cause));
  const Json profiles = json("limno explain latest 7").at("profiles");
  ASSERT_EQ(profiles.size(), 2);
  EXPECT_EQ(profiles[1].at("setup"), "b");
  EXPECT_EQ(profiles[1].at("operators").at(0).at("rows"), 1);
  EXPECT_FALSE(profiles[1].at("operators").at(1).contains("rows"));
  EXPECT_THAT(profiles[1].at("findings").at(0).get<std::string>(), HasSubstr(cause));
  EXPECT_THAT(shell("limno explain latest q7").out, testing::ContainsRegex("a +b\nMedian time"));
  EXPECT_THAT(shell("limno explain latest q7 --raw").out, HasSubstr("CORRELATED SCALAR SUBQUERY 1\n  S"));
  EXPECT_THAT(shell("limno history 1 --export run.json && limno explain run.json").out, HasSubstr(cause));
  EXPECT_EQ(shell("limno report 1 --out report").exit, 0);
  for (const char* file : {"report/report.html", "report/report.json"})
    EXPECT_THAT(readBytes(folder.path(file)), HasSubstr(cause));
}

TEST_F(CliExplain, SaysWhatIsMissing) {
  ASSERT_EQ(shell("limno run sql.toml && limno run plan.toml").exit, 0);
  for (const auto& [line, message] : {std::pair{"1 q08", "did you mean 'q07'"},
                                      {"1 q07 --scale 2", "at scale 2"},
                                      {"2", "has no profiles"}}) {
    const Result result = shell(std::string("limno explain ") + line);
    EXPECT_EQ(result.exit, 2);
    EXPECT_THAT(result.err, HasSubstr(message));
  }
}

TEST_F(CliExplain, TuneCuresATimeoutAndWritesAPlanThatRuns) {
  std::string rows = "id,shop\n";
  for (int id = 0; id < 30'000; ++id) rows += fmt::format("{},{}\n", id, id / 2);
  folder.write("data/sale.csv", rows);
  folder.write(
      "q/q07.sql",
      "SELECT sum((SELECT sum(id) FROM sale WHERE shop BETWEEN one.shop AND one.shop)) FROM sale AS one");
  folder.write("sql.toml", "timeout = 2\n" + readBytes(folder.path("sql.toml")));
  const Json tuned = json("limno tune sql.toml --setup b --out tuned.toml").at("setups").at(0);
  EXPECT_EQ(tuned.at("confirmed"), true);
  EXPECT_TRUE(tuned.at("confirmation").at("mended").contains("q07"));
  EXPECT_THAT(readBytes(folder.path("tuned.toml")),
              HasSubstr("name = \"b\"\nengine = \"sqlite\"\nlayout.sale.indexes = [[\"shop\"]]"));
  EXPECT_EQ(shell("limno run tuned.toml --check").exit, 0);
  for (const char* line : {"sql.toml --out sql.toml", "sql.toml --setup c", "plan.toml"})
    EXPECT_EQ(shell(std::string("limno tune ") + line).exit, 2);
}

}  // namespace
}  // namespace limno
