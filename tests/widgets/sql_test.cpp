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
};

TEST_F(SqlWindow, WritesAQueryRunsItAndShowsItsTime) {
  type("tableKeys", "id");
  waitForText("planProblem", "Keys: write each as table.column");
  type("tableKeys", "sale.id");
  EXPECT_THAT(planText(), HasSubstr("name = \"sale\"\nkey = [\"id\"]"));
  click("editQueries");
  click("newQuery");
  click("renameQuery");
  type("name", "paid");
  click("goAhead");
  QTest::keyClicks(find("sqlText"), "SELECT sum(price) FROM sale; DROP TABLE sale");
  waitForText("sqlProblem", "may only read");
  for (int i = 0; i < 15; ++i) QTest::keyClick(find("sqlText"), Qt::Key_Backspace);
  click("benchmarkSql");
  find("planText");
  EXPECT_EQ(readBytes(folder.path("q/paid.sql")), "SELECT sum(price) FROM sale; ");
  EXPECT_EQ(readBytes(folder.path("q/count.sql")), "SELECT count(*)\r\nFROM sale");

  click("checkPlan");
  waitForText("jobText", "The plan can run.");
  click("startRun");
  waitForJobs();
  click("showResults");
  clickTab("resultsTabs", "Query times");
  waitForRows("sqlQueriesTable", 4);
  EXPECT_THAT(columnOf("sqlQueriesTable", 0), ElementsAre("Geometric mean", "Sum", "count", "paid"));
  clickCell("sqlQueriesTable", 3, 0);
  waitForRows("operators", 2);
  EXPECT_THAT(columnOf("operators", 0), ElementsAre("QUERY", "· SCAN on sale"));
  EXPECT_EQ(find<QPlainTextEdit>("detailSql")->toPlainText(), "SELECT sum(price) FROM sale");
}

TEST_F(SqlWindow, AWrongAnswerShowsTheRowsThatDiffer) {
  folder.write("q/all.sql", "SELECT id, price FROM sale");
  folder.write("q/all.expected.csv", "id,price\n1,2.5\n2,4\n");
  click("startRun");
  waitForJobs();
  click("showResults");
  waitForText("slowestQuery", "A problem: all on sqlite (wrong)");
  click("seeWhy");
  EXPECT_THAT(columnOf("differingRows", 0), ElementsAre("sqlite", "the expected result"));
  EXPECT_THAT(columnOf("differingRows", 2), ElementsAre("3", "4"));
}

TEST_F(SqlWindow, TheTextAndTheFormStayInStep) {
  auto* text = find<QPlainTextEdit>("planText");
  text->moveCursor(QTextCursor::Start);
  text->insertPlainText("clients = [4] # four\n");
  EXPECT_EQ(find<QLineEdit>("sql.clients")->text(), "4");
  EXPECT_THAT(planText(), HasSubstr("# four"));
  text->insertPlainText("tirals = 3\n");
  waitForText("planProblem", "plan:2: ");
  EXPECT_FALSE(window->findChild<QPushButton*>("startRun")->isEnabled());
  type("sql.clients", "2");
  EXPECT_THAT(planText(), HasSubstr("clients = [2]"));
  waitForText("keyHelp", "clients: ");
  EXPECT_TRUE(window->findChild<QPushButton*>("startRun")->isEnabled());
}

TEST_F(SqlWindow, ASecretSurvivesAChangeToTheTextButIsInNoDraft) {
  Plan plan = emptyPlan(kSqlSuite);
  plan.config<SqlConfig>().queryFolder = folder.path("q");
  plan.setups = {{.name = "pg", .engine = "postgres", .connection = "password=hunter2 user=ada"}};
  Q_EMIT window->session().planOffered(plan);
  click("goAhead");
  waitFor("the plan", [&] { return planText().find("ada") != std::string::npos; });
  find<QPlainTextEdit>("planText")->insertPlainText("clients = [4]\n");
  EXPECT_THAT(planText(), testing::Not(HasSubstr("hunter2")));
  click("savePlan");
  chooseFile(folder.path("mine.toml"));
  waitForText("jobText", "Saved");
  EXPECT_THAT(readBytes(folder.path("mine.toml")),
              testing::AllOf(HasSubstr("hunter2"), HasSubstr("clients = [4]")));
  window.reset();
  EXPECT_THAT(readBytes(workspace.path("drafts/sql.toml")),
              testing::AllOf(HasSubstr("ada"), testing::Not(HasSubstr("hunter2"))));
}

TEST_F(SqlWindow, ADraftSurvivesARestartAndALabelNoOtherPlan) {
  const std::string before = planText();
  open();
  goTo(PageId::Run);
  EXPECT_EQ(planText(), before);
  type("runLabel", "mine");
  chooseFromMenu("tpch-small");
  waitForText("qt_msgbox_label", "Replace the plan that you have filled in?");
  click("goAhead");
  waitFor("the ready plan", [&] { return planText() != before; });
  EXPECT_EQ(find<QLineEdit>("runLabel")->text(), "");
}

TEST_F(SqlWindow, ASetUpsNameFollowsItsEngineUntilOneIsTyped) {
  chooseFromMenu("addSetup");
  chooseKey(find<QComboBox>("setupEngine"), "postgres");
  EXPECT_EQ(find<QLineEdit>("setupName")->text(), "postgres-2");
  type("setupName", "mine");
  chooseKey(find<QComboBox>("setupEngine"), "duckdb");
  EXPECT_EQ(find<QLineEdit>("setupName")->text(), "mine");
}

TEST_F(SqlWindow, AnEngineThatIsMissingIsOfferedWhereItIsChosen) {
  auto* text = find<QPlainTextEdit>("planText");
  text->moveCursor(QTextCursor::End);
  text->insertPlainText("\n[[setup]]\nengine = 'duckdb'\nversion = '0.0.1'\n");
  waitForText("missingSoftware", "Not installed yet: duckdb 0.0.1.");
  find("installMissing");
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
  click("allSettings");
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
