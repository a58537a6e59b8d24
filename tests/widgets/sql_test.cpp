#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>

#include <filesystem>

#include "history/history.h"
#include "suites/sql/keys.h"
#include "support/controls.h"
#include "widgets/window_fixture.h"

namespace limno {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class SqlWindow : public WindowTest {
 protected:
  SqlWindow() {
    folder.write("data/sale.csv", "id,price\n1,2.5\n2,3\n");
    folder.write("q/count.sql", "SELECT count(*)\r\nFROM sale");
    open();
    goTo(PageId::Run);
    QTest::keyClick(find<QComboBox>("suite"), Qt::Key_Down);
    type("sql.source", toQt(folder.path("data")));
    type("sql.queries.folder", toQt(folder.path("q")));
  }

  std::string planText() { return find<QPlainTextEdit>("planText")->toPlainText().toStdString(); }

  void waitForEditorToClose() {
    waitFor("the editor to close", [] { return QApplication::activeModalWidget() == nullptr; });
  }
};

TEST_F(SqlWindow, WritesAQueryRunsItAndShowsItsTime) {
  type("tableKeys", "id");
  waitForText("planProblem", "Keys: write each as table.column");
  type("tableKeys", "sale.id");
  EXPECT_THAT(planText(), HasSubstr("name = \"sale\"\nkey = [\"id\"]"));
  click("editQueries");
  click("newQuery");
  type("name", "paid");
  click("goAhead");
  QTest::keyClicks(find("sqlText"), "sum(price) FROM sale; DROP TABLE sale");
  waitForText("sqlProblem", "may only read");
  for (int i = 0; i < 15; ++i) QTest::keyClick(find("sqlText"), Qt::Key_Backspace);
  click("goAhead");
  waitForEditorToClose();
  EXPECT_EQ(readBytes(folder.path("q/paid.sql")), "SELECT sum(price) FROM sale; ");
  EXPECT_EQ(readBytes(folder.path("q/count.sql")), "SELECT count(*)\r\nFROM sale");

  click("checkPlan");
  waitForText("jobText", "The plan can run.");
  click("startRun");
  waitForJobs();
  click("showResults");
  clickTab("resultsTabs", 4);
  waitForRows("sqlQueriesTable", 4);
  EXPECT_THAT(columnOf("sqlQueriesTable", 0), ElementsAre("Geometric mean", "Sum", "count", "paid"));

  clickTab("resultsTabs", "Profiles");
  chooseKey(find<QComboBox>("sqlProfilesTask"), "paid");
  waitForRows("sqlProfilesTable", 3);
  EXPECT_THAT(columnOf("sqlProfilesTable", 0), ElementsAre("sqlite", "· QUERY", "· · SCAN on sale"));
}

TEST_F(SqlWindow, DeletesOnlyOnSaveAndAddsAnOverride) {
  click("editQueries");
  click("deleteQuery");
  QTest::keyClick(find("sqlFiles"), Qt::Key_Escape);
  click("goAhead");
  waitForEditorToClose();
  click("editQueries");
  find("overrideMenu")->parent()->findChild<QAction*>("trinoOverride")->trigger();
  find<QListWidget>("sqlFiles")->setCurrentRow(0);
  click("deleteQuery");
  click("goAhead");
  waitForEditorToClose();
  EXPECT_THAT(namesInFolder(folder.path("q")), ElementsAre("count.trino.sql"));
}

TEST_F(SqlWindow, EachSuiteKeepsItsPlan) {
  const std::string before = planText();
  QTest::keyClick(find<QComboBox>("suite"), Qt::Key_Up);
  EXPECT_THAT(planText(), HasSubstr("suite = \"keyword\""));
  QTest::keyClick(find<QComboBox>("suite"), Qt::Key_Down);
  EXPECT_EQ(planText(), before);
  chooseFromMenu("tpcds-small");
  click("goAhead");
  waitFor("the ready plan", [&] { return planText() != before; });
  EXPECT_THAT(planText(), HasSubstr("scales = [0.1]\nengines = [\"spark-iceberg\", \"trino\", \"duckdb\"]"));
}

TEST_F(SqlWindow, ASetUpNamesItsClusterAndWarehouse) {
  chooseFromMenu("addSetup");
  chooseKey(find<QComboBox>("setupEngine"), "spark");
  chooseKey(find<QComboBox>("format"), "paimon");
  type("master", "spark://head:7077");
  waitForText("setupProblem", "needs a 'warehouse'");
  type("warehouse", "s3://bucket/lake");
  click("goAhead");
  EXPECT_THAT(
      planText(),
      HasSubstr("format = \"paimon\"\nmaster = \"spark://head:7077\"\nwarehouse = \"s3://bucket/lake\""));
}

TEST_F(SqlWindow, AnotherPlanLosesNothingThatWasFilledIn) {
  type("tableKeys", "half-typed");
  Q_EMIT window->session().planWanted({}, "mine");
  EXPECT_THAT(planText(), HasSubstr("set = \"mine\""));
  waitForText("jobText", "Your other plan is kept");
  QTest::keyClick(find<QComboBox>("suite"), Qt::Key_Down);
  EXPECT_EQ(find<QLineEdit>("tableKeys")->text(), "half-typed");
  type("tableKeys", "sale.id");
  EXPECT_THAT(planText(), HasSubstr(folder.path("data")));

  chooseFromMenu("tpcds-small");
  waitForText("qt_msgbox_label", "Replace the plan that you have filled in?");
  click("goAhead");
  waitFor("the ready plan", [&] { return planText().find("tpcds") != std::string::npos; });
}

TEST_F(SqlWindow, APlanIsNotSavedOverAWorkspacesFileNorForOthersWithAPassword) {
  Plan plan = emptyPlan(kSqlSuite);
  plan.config<SqlConfig>().queryFolder = folder.path("q");
  plan.setups = {{.name = "pg", .engine = "postgres", .connection = "password=hunter2"}};
  Q_EMIT window->session().planOffered(plan);
  click("goAhead");
  click("savePlan");
  chooseFile(folder.path("mine.toml"));
  waitForText("jobText", "Saved");
  EXPECT_EQ(std::filesystem::status(folder.path("mine.toml")).permissions(), std::filesystem::perms(0600));

  workspace.create(kQuerySetsFolder);
  click("savePlan");
  chooseFile(workspace.path("queries/mine.json"));
  waitForText("problem", "belongs to the workspace");
}

TEST_F(SqlWindow, ASetUpTakesLayoutsAndPricesAndThePlanClients) {
  chooseFromMenu("addSetup");
  find<QPlainTextEdit>("layout")->setPlainText("layout.sale.buckets = 2");
  waitForText("setupProblem", "sqlite has nothing for 'buckets'");
  find<QPlainTextEdit>("layout")->setPlainText("layout.sale.sort_by = 'price'");
  find<QPlainTextEdit>("price")->setPlainText("price.per_hour = 2");
  click("goAhead");
  type("sql.clients", "2");
  find<QPlainTextEdit>("matrix")->setPlainText("matrix.settings.cache_size = [10, 20]");
  EXPECT_THAT(planText(), testing::AllOf(HasSubstr("layout.sale.sort_by = [\"price\"]\nprice.per_hour = 2"),
                                         HasSubstr("clients = [2]"),
                                         HasSubstr("[matrix]\nsettings.cache_size = [10, 20]")));
  find<QPlainTextEdit>("matrix")->clear();
  EXPECT_THAT(planText(), testing::Not(HasSubstr("matrix")));
}

TEST_F(SqlWindow, TuneSaysWhatItHasFound) {
  click("tunePlan");
  waitForJobs();
  waitFor("the outcome", [] { return QApplication::activeModalWidget() != nullptr; });
  EXPECT_THAT(QApplication::activeModalWidget()->findChild<QPlainTextEdit*>()->toPlainText().toStdString(),
              HasSubstr("The findings of run 1 suggest no layout."));
  click("goAhead");
}

}  // namespace
}  // namespace limno
