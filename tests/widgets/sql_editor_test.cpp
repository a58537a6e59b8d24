#include <QAbstractItemView>
#include <QCompleter>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTreeWidget>

#include "base/paths.h"
#include "harness/plan/plan_file.h"
#include "support/controls.h"
#include "support/text.h"
#include "widgets/window_fixture.h"
#include "workspace/datasets.h"

namespace limno {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class TablesWindow : public WindowTest {
 protected:
  TablesWindow() {
    folder.write("shop/sale.csv", "id,zip,price\n1,01067,2.5\n2,80331,3\n");
    importDataset(workspace, {.paths = {folder.path("shop")}}, "shop");
    open();
  }

  void runSql(const QString& sql) {
    goTo(PageId::Queries);
    find<QPlainTextEdit>("sqlText")->selectAll();
    find<QPlainTextEdit>("sqlText")->insertPlainText(sql);
    click("runQuery");
  }

  void chooseType(const QString& type) {
    this->type("columnType", type);
    QTest::keyClick(find("columnType"), Qt::Key_Return);
  }

  std::string queryFile(const std::string& name) { return workspace.path("sql/shop/" + name); }
};

TEST_F(TablesWindow, TypesAndKeysAreCorrectedInThePreviewAndKept) {
  goTo(PageId::Datasets);
  waitForRows("previewColumns", 3);
  EXPECT_THAT(columnOf("previewColumns", 3),
              ElementsAre("every value is a whole number", HasSubstr("01067"), "every value is a number"));
  click("columnIsInKey");
  waitFor("the key", [&] { return columnOf("previewColumns", 2).at(0) == "yes"; });
  clickCell("previewColumns", 2, 0);
  chooseType("date");
  waitForText("tableNote", "Not changed: ");
  chooseType("decimal(9,2)");
  waitFor("the keys", [&] {
    return listDatasets(workspace).at(0).tableKeys.find("price decimal(9,2)") != std::string::npos;
  });
  EXPECT_THAT(columnOf("previewColumns", 3), testing::Contains("you have chosen it"));
  EXPECT_THAT(listDatasets(workspace).at(0).tableKeys, HasSubstr("key = [\"id\"]"));
}

TEST_F(TablesWindow, AnAmbiguousFileIsSettledWithoutLeavingTheImport) {
  drop({folder.write("visits.csv", "id,day\n1,01/02/2026\n2,03/04/2026\n")});
  waitForText("tableNote", "date_order");
  click("readingKeys");
  chooseKey(find<QComboBox>("table.date_order"), "dmy");
  click("goAhead");
  waitForRows("previewRows", 2);
  EXPECT_THAT(columnOf("previewRows", 1), ElementsAre("2026-02-01", "2026-04-03"));
  click("goAhead");
  waitForRows("datasets", 2);
  EXPECT_THAT(listDatasets(workspace).at(1).tableKeys, HasSubstr("dmy"));
}

TEST_F(TablesWindow, AColumnOfAFileWithNoHeaderTakesAType) {
  drop({folder.write("bare.csv", "1,10\n2,20\n3,30\n")});
  waitForRows("previewColumns", 2);
  clickCell("previewColumns", 1, 0);
  chooseType("double");
  waitFor("the type", [&] { return columnOf("previewColumns", 1).at(1) == "double"; });
  waitForRows("previewRows", 3);
}

TEST_F(TablesWindow, AQueryIsRunAndItsAnswerKept) {
  runSql("SELECT zip, price / 2.0, NULL, '' FROM sale");
  waitForText("consoleOutcome", "Rows: 2.");
  EXPECT_THAT(columnOf("consoleRows", 0), ElementsAre("01067", "80331"));
  click("keepExpected");
  waitForText("jobText", "Saved");
  EXPECT_THAT(readBytes(queryFile("q1.expected.csv")), HasSubstr("\"01067\",1.25000000000000,,\"\"\n"));
  click("runQuery");
  waitForText("consoleOutcome", "They equal the expected result.");
  waitForJobs();
  runSql("SELECT zip, price / 2.001, NULL, '' FROM sale");
  waitForText("consoleOutcome", "They differ");
  clickTab("consoleTabs", "Profile");
  waitForRows("operators", 2);
  click("renameQuery");
  type("name", "half");
  click("goAhead");
  waitFor("the files", [&] {
    return namesInFolder(queryFile("")) == std::vector<std::string>{"half.expected.csv", "half.sql"};
  });
}

TEST_F(TablesWindow, AChangedFileIsLoadedAnew) {
  runSql("SELECT * FROM sale");
  waitForText("consoleOutcome", "Rows: 2.");
  waitForJobs();
  folder.write("shop/sale.csv", "id,zip,price\n1,01067,2.5\n");
  click("runQuery");
  waitForText("consoleOutcome", "Rows: 1.");
}

TEST_F(TablesWindow, AnEndlessQueryIsCanceledAndTheNextOneRuns) {
  runSql("WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT count(*) FROM n");
  waitForText("jobText", "Waiting for the answer");
  click("cancelQuery");
  waitForText("consoleOutcome", "Canceled.");
  waitForJobs();
  runSql("SELECT 1;\nSELECT prise FROM sale");
  waitForText("consoleOutcome", "no such column");
  EXPECT_EQ(find<QPlainTextEdit>("sqlText")->extraSelections().at(0).cursor.selectedText(), "prise");
}

TEST_F(TablesWindow, NamesAreCompleted) {
  goTo(PageId::Queries);
  waitFor("the tables", [&] { return find<QTreeWidget>("sqlTables")->topLevelItem(0)->childCount() == 3; });
  auto* text = find<QPlainTextEdit>("sqlText");
  text->setFocus();
  QTest::keyClicks(text, "SELECT pr");
  QTest::keyClick(text, Qt::Key_Space, Qt::ControlModifier);
  QTest::keyClick(text->findChild<QCompleter*>()->popup(), Qt::Key_Return);
  EXPECT_EQ(text->toPlainText(), "SELECT price");
}

TEST_F(TablesWindow, AnEngineGetsATextOfItsOwnAndLosesItAgain) {
  runSql("SELECT 1");
  waitForJobs();
  auto* dialect = find<QComboBox>("sqlDialect");
  QTest::keyClicks(dialect, "sq");
  waitForText("sqlProblem", "sqlite gets the text for all engines");
  runSql("SELECT 1 UNION SELECT 2");
  waitForText("consoleOutcome", "Rows: 2.");
  EXPECT_EQ(readBytes(queryFile("q1.sql")), "SELECT 1");
  EXPECT_EQ(readBytes(queryFile("q1.sqlite.sql")), "SELECT 1 UNION SELECT 2");
  click("deleteQuery");
  click("goAhead");
  waitFor("the file to go",
          [&] { return namesInFolder(queryFile("")) == std::vector<std::string>{"q1.sql"}; });
}

TEST_F(TablesWindow, AnotherProgramsChangeIsNotOverwritten) {
  runSql("SELECT 1");
  waitForText("consoleOutcome", "Rows: 1.");
  waitForJobs();
  folder.write("workspace/sql/shop/q1.sql", "SELECT 'theirs'");
  runSql("SELECT 'mine'");
  waitForText("problem", "changed by another program");
  chooseFromMenu("reloadSqlFolder");
  click("goAhead");
  waitFor("their text", [&] { return find<QPlainTextEdit>("sqlText")->toPlainText() == "SELECT 'theirs'"; });
}

TEST_F(TablesWindow, StartOpensAPlanForEachJob) {
  for (const auto& [button, suite] : {std::pair{"startStandard", "sql"},
                                      {"startWrites", "changes"},
                                      {"startStream", "stream"},
                                      {"startPlan", "keyword"}}) {
    goTo(PageId::Start);
    click(button);
    find("startRun");
    EXPECT_EQ(parsePlan(find<QPlainTextEdit>("planText")->toPlainText().toStdString(), "").suite, suite);
  }
}

TEST_F(TablesWindow, HelpOpensTheManualAtEachPage) {
  auto* sidebar = find<QListWidget>("sidebar");
  for (int page = 0; page < sidebar->count(); ++page) {
    goTo(static_cast<PageId>(page));
    press(Qt::Key_F1);
    auto* manual = find<QTextBrowser>("manual");
    EXPECT_EQ(manual->textCursor().block().text(), sidebar->item(page)->text());
    if (page > 0) continue;
    Q_EMIT manual->anchorClicked(QUrl("tuning.md#layouts"));
    EXPECT_EQ(manual->textCursor().block().text(), "Layouts");
  }
}

TEST_F(TablesWindow, TheExpectedResultsOfAFileWithSeveralQueriesFollowIt) {
  runSql("SELECT 1 AS n;\nSELECT 2 AS n");
  waitForText("consoleOutcome", "Rows: 1.");
  waitForJobs();
  click("keepExpected");
  waitFor("the file", [&] { return pathExists(queryFile("q1-2.expected.csv")); });
  click("runQuery");
  waitForText("consoleOutcome", "They equal the expected result.");
  waitForJobs();
  auto* keep = find<QAbstractButton>("keepExpected");
  find<QPlainTextEdit>("sqlText")->insertPlainText(" ");
  EXPECT_FALSE(keep->isEnabled());
  click("renameQuery");
  type("name", "pair");
  click("goAhead");
  waitFor("the new name", [&] { return pathExists(queryFile("pair-2.expected.csv")); });
}

}  // namespace
}  // namespace limno
