#include "workspace/datasets.h"

#include "base/paths.h"
#include "harness/dataset_plans.h"
#include "harness/plan/plan_file.h"
#include "harness/plan/plan_review.h"
#include "harness/plan/secrets.h"
#include "history/run_file.h"
#include "report/profiles/query_details.h"
#include "suites/changes/keys.h"
#include "suites/sql/editing/error_place.h"
#include "suites/sql/keys.h"
#include "suites/sql/tuning/suggestions.h"
#include "support/sql_runs.h"
#include "tables/answers/differing_rows.h"

namespace limno {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class SqlDatasets : public SqlRunTest {
 protected:
  SqlDatasets() {
    importDataset(workspace, {.paths = {folder.path("data")}}, "shop", {},
                  "[[table]]\nname = 'sale'\nkey = 'id'\ncolumns = ['price double']");
  }
};

TEST_F(SqlDatasets, APlanNamesOneAndRecordsItsKeys) {
  const RecordedRun result = run(onlyQueries + "dataset = 'shop'");
  EXPECT_EQ(result.record.status, "ok");
  EXPECT_EQ(result.record.data, "shop");
  EXPECT_THAT(result.record.plan, HasSubstr("columns = [\"price double\"]\nkey = [\"id\"]"));
  EXPECT_EQ(run(result.record.plan).record.conditions, result.record.conditions);
}

TEST_F(SqlDatasets, AnotherImportOfTheSameFilesKeepsTheKeys) {
  EXPECT_THAT(importDataset(workspace, {.paths = {folder.path("data")}}, "shop").dataset.info.tableKeys,
              HasSubstr("price double"));
  EXPECT_EQ(
      importDataset(workspace, {.paths = {folder.path("data/sale.csv")}}, "shop").dataset.info.tableKeys, "");
}

TEST_F(SqlDatasets, TheImportsChoiceOfAHeaderHolds) {
  importDataset(workspace, {.paths = {folder.write("words.csv", "ant,bee\ncat,dog\n")}, .header = false},
                "words");
  folder.write("count/all.sql", "SELECT count(*) FROM words");
  folder.write("count/all.expected.csv", "n\n2\n");
  EXPECT_EQ(run("suite = 'sql'\ndataset = 'words'\nqueries.folder = 'count'\nrepetitions = 1").record.status,
            "ok");
}

TEST_F(SqlDatasets, TheChangesSuiteTakesOneOfItsTablesWithItsKey) {
  const Plan plan = withDatasetFiles(
      parsePlan("suite = 'changes'\ndataset = 'shop'\ndataset_table = 'sale'", ""), workspace, {});
  EXPECT_THAT(plan.data.sources, ElementsAre(folder.path("data/sale.csv")));
  EXPECT_THAT(plan.config<ChangesConfig>().key, ElementsAre("id"));
  EXPECT_EQ(plan.config<ChangesConfig>().tables.at(0).columns, columnsOf({"price double"}));
}

TEST_F(SqlDatasets, OneThatDoesNotFitIsRefused) {
  generateDataset(workspace, {"papers", 50}, "papers");
  EXPECT_THAT(check(onlyQueries + "dataset = 'papers'"), HasSubstr("is only a keyword graph"));
  EXPECT_THAT(check(onlyQueries + "dataset = 'shap'"), HasSubstr("did you mean 'shop'"));
  EXPECT_THAT(check(shopPlan + "dataset = 'shop'"), HasSubstr("'source'"));
  EXPECT_THAT(check("suite = 'changes'\ndataset = 'shop'"),
              HasSubstr("'dataset_table' must name one: item, sale"));
  EXPECT_THAT(check("suite = 'stream'\ndataset = 'shop'"), HasSubstr("makes its own events"));
}

TEST_F(SqlDatasets, ARunKeepsItsSqlAndTheRowsThatDiffer) {
  folder.write("q/top.other.sql", "SELECT 'ink', 10 UNION ALL SELECT 'nib', 5.5");
  const RecordedRun result =
      run(shopPlan + "engines = 'sqlite'\nsetup = {name = 'other', engine = 'sqlite'}");
  writeRunFile(result, folder.path("run.json"));
  const Analysis analysis = analyze(readRunFile(folder.path("run.json")));
  EXPECT_THAT(queriesByInterest(analysis, 1), ElementsAre("top", "count"));
  const std::vector<QueryDetail> details = detailsOfQuery(analysis, 1, "top");
  EXPECT_THAT(sqlOf(details), HasSubstr("-- other\nSELECT 'ink'"));
  EXPECT_THAT(differingRowsTable(details.at(0)).rows,
              testing::UnorderedElementsAre(ElementsAre("other", "'nib'", "5.5"),
                                            ElementsAre("sqlite", "'pen'", "5.5")));
}

TEST(DifferingRows, LeaveOutThoseThatOnlyRoundOtherwise) {
  const ResultSet answer = rowsFrom(R"([[1.0000000000001, "a"], [1.0, "b"], [2, "c"], [2, "c"]])");
  const ResultSet other = rowsFrom(R"([[2, "c"], [1.0000000000001, "b"], [1.0, "a"], [null, "d"]])");
  const auto [extra, missing] = differingRows(answer, other, {});
  ASSERT_EQ(extra.size(), 1U);
  ASSERT_EQ(missing.size(), 1U);
  EXPECT_EQ(extra[0]->at(1).text + missing[0]->at(1).text, "cd");
}

TEST(ErrorPlace, IsTheWordThatTheEngineMeans) {
  const std::string text = "SELECT 1;\nSELECT a,\n  a FROM t";
  const auto placeIn = [&](const std::string& message) {
    return placeOfError(message, "SELECT \"a\",\n  \"a\" FROM t", text, 2);
  };
  EXPECT_EQ(placeIn("line 2:3: Column cannot be resolved"), (TextSpan{22, 23}));
  EXPECT_EQ(placeIn("[UNRESOLVED_COLUMN] ...; line 1 pos 7;"), (TextSpan{17, 18}));
  EXPECT_EQ(placeIn("no such table: main.t"), (TextSpan{29, 30}));
  EXPECT_EQ(placeIn("division by zero"), std::nullopt);
}

TEST(TunedTwin, HasTheLayoutBesideTheOriginal) {
  const Plan plan = parsePlan("suite = 'sql'\nsetup = {engine = 'sqlite', layout.sale.indexes = 'day'}", "");
  const Plan tuned = withTunedTwin(plan, "sqlite", "layout.sale.indexes = [['item']]");
  EXPECT_EQ(tuned.setups.at(0), plan.setups.at(0));
  EXPECT_EQ(tuned.setups.at(1).name, "sqlite-tuned");
  EXPECT_THAT(tuned.setups.at(1).layouts.at("sale").indexes,
              ElementsAre(ElementsAre("item"), ElementsAre("day")));
  EXPECT_EQ(tunedTwinAmong(tuned.setups, "sqlite", "layout.sale.indexes = [['item']]"), "sqlite-tuned");
  EXPECT_EQ(tunedTwinAmong(tuned.setups, "sqlite", "layout.sale.indexes = [['price']]"), "");
  EXPECT_EQ(tunedTwinAmong(tuned.setups, "sqlite", "no TOML"), "");
}

TEST(TunedTwin, NeedsAReviewOnlyIfItRunsMoreThanALayout) {
  const std::string text =
      "suite = 'sql'\n[[setup]]\nname = 'x'\nengine = 'sqlite'\nlayout.sale.indexes = 'day'\n";
  EXPECT_EQ(whatPlanWouldRun(parsePlan(text, "")), "");
  EXPECT_THAT(whatPlanWouldRun(parsePlan(text + "prepare = 'VACUUM'", "")), HasSubstr("VACUUM"));
}

TEST_F(SqlDatasets, AKeyInThePlanLeavesTheDatasetsTypes) {
  const Plan plan = withDatasetFiles(
      parsePlan("suite = 'sql'\ndataset = 'shop'\n[[table]]\nname = 'sale'\nkey = 'price'", ""), workspace,
      {});
  EXPECT_THAT(plan.config<SqlConfig>().tables.at(0).key, ElementsAre("price"));
  EXPECT_EQ(plan.config<SqlConfig>().tables.at(0).columns, columnsOf({"price double"}));
}

TEST_F(SqlDatasets, DifferingRowsShowNoSecret) {
  setenv("LIMNO_TEST_WORD", "hunter2-long", 1);
  folder.write("secret/q.sql", "SELECT 'hunter' || '2-long' AS word");
  folder.write("secret/q.expected.csv", "word\nother\n");
  const RecordedRun result =
      run("suite = 'sql'\ndataset = 'shop'\nqueries.folder = 'secret'\nrepetitions = 1\n[[setup]]\nengine = "
          "'sqlite'\nprepare = \"SELECT '${LIMNO_TEST_WORD}'\"");
  EXPECT_THAT(result.queries.back().extraRows, ElementsAre(ElementsAre(HasSubstr("***"))));
}

TEST(EditedSetups, KeepAPasswordOnlyForItsServerAndUser) {
  const limno::Setup given{.engine = "postgres", .connection = "host=a dbname=one user=me password=hunter2"};
  const auto edited = [&](const char* text) {
    return withSecretsOf(given, {.engine = "postgres", .connection = text}).connection;
  };
  EXPECT_THAT(edited("host=a dbname=two user=me"), HasSubstr("hunter2"));
  EXPECT_EQ(edited("host=b dbname=one user=me"), "host=b dbname=one user=me");
}

}  // namespace
}  // namespace limno
