#include <QClipboard>
#include <QPlainTextEdit>

#include "base/paths.h"
#include "capabilities/sql_engine.h"
#include "harness/driver.h"
#include "support/controls.h"
#include "support/text.h"
#include "widgets/window_fixture.h"

namespace limno {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

// These tests need DuckDB and PostgreSQL. `./dev pictures` takes the manual's pictures from them.
class RealJourney : public WindowTest {
 protected:
  RealJourney() {
    // This is how a German Excel saves a sheet.
    std::string rows = "\xEF\xBB\xBFId;Name;Since;Credit limit\r\n";
    for (int id = 1; id <= 200; ++id)
      rows += fmt::format("{0};Müller {0};{1:02}.03.2024;{2},50\r\n", id, id % 28 + 1, id * 10);
    customers = folder.write("shop/customers.csv", rows);
    makeFolders(folder.path("duckdb"));
    startEngine<SqlEngine>(runnableSetup(readySetup("duckdb")), folder.path("duckdb"), {})
        ->query(
            fmt::format(
                "COPY (SELECT i AS id, i % 200 + 1 AS customer, DATE '2026-01-01' + (i % 365)::int AS day, "
                "(i % 97 + 0.25)::decimal(7,2) AS amount FROM range(30000) AS t(i)) TO '{}' (FORMAT parquet)",
                orders),
            {});
    open();
    window->resize(1280, 720);
  }

  void runToResults() {
    click("startRun");
    ASSERT_TRUE(QTest::qWaitFor([&] { return !window->session().jobs().isBusy(); }, 300'000));
    click("showResults");
    find("resultsTabs");
  }

  void writeSql(const QString& sql) {
    find<QPlainTextEdit>("sqlText")->selectAll();
    find<QPlainTextEdit>("sqlText")->insertPlainText(sql);
  }

  std::string customers;
  const std::string orders = folder.path("shop/orders.parquet");
};

TEST_F(RealJourney, FromDroppedFilesToASummaryOfTheGainInTwentyClicks) {
  takePicture("start");
  drop({customers, orders});
  waitForRows("previewColumns", 4);
  EXPECT_THAT(columnOf("previewColumns", 1),
              ElementsAre("bigint", "varchar", "date", testing::StartsWith("decimal")));
  click("goAhead");
  waitForRows("datasets", 1);
  waitForRows("previewColumns", 4);
  takePicture("datasets");
  click("benchmarkDataset");

  writeSql(
      "SELECT c.name, sum(o.amount) AS paid\nFROM orders AS o JOIN customers AS c ON c.id = "
      "o.customer\nGROUP BY c.name");
  click("runQuery");
  waitForText("consoleOutcome", "Rows: 200.");
  waitForJobs();
  click("newQuery");
  click("renameQuery");
  type("name", "last_order");
  click("goAhead");
  writeSql(
      "SELECT name,\n       (SELECT max(day) FROM orders WHERE customer = c.id) AS last_order\nFROM "
      "customers AS c");
  click("runQuery");
  waitForText("consoleOutcome", "Rows: 200.");
  waitForJobs();
  EXPECT_THAT(columnOf("consoleRows", 0), Contains("Müller 7"));
  takePicture("queries");
  click("benchmarkSql");

  EXPECT_THAT(find<QPlainTextEdit>("planText")->toPlainText().toStdString(),
              HasSubstr(R"(engines = ["sqlite", "duckdb", "postgres"])"));
  takePicture("run");
  runToResults();
  waitForText("verdict", "Every answer was checked");
  waitForText("slowestQuery", "Slowest: last_order");
  click("seeWhy");
  QWidget* const slowest = find("profileCard")->parentWidget()->findChild<QWidget*>("profileCard");
  EXPECT_THAT(slowest->findChild<QLabel*>("findings")->text().toStdString(),
              HasSubstr("without a useful index"));
  takePicture("profiles");
  QTest::mouseClick(slowest->findChild<QPushButton*>("tryLayout"), Qt::LeftButton);
  ++clicks;

  EXPECT_THAT(find<QPlainTextEdit>("planText")->toPlainText().toStdString(),
              HasSubstr(R"(layout.orders.indexes = [["customer"]])"));
  runToResults();
  waitForRows("summaryFigures", 4);
  click("copySummary");
  const std::string summary = QGuiApplication::clipboard()->text().toStdString();
  EXPECT_THAT(summary,
              testing::ContainsRegex("-tuned against [a-z]+: last_order is [0-9.,]+× faster.* more disk"));
  EXPECT_LE(clicks, 20);
  RecordProperty("clicks", clicks);
  takePicture("gain");
  click("seeWhy");
  waitFor("the layout that was tried", [&] {
    return std::ranges::any_of(window->findChildren<QLabel*>(), [](const QLabel* label) {
      return label->text().startsWith("Tried in this run");
    });
  });

  goTo(PageId::History);
  clickTab("historyTabs", 1);
  find<QComboBox>("baseRun")->setCurrentIndex(0);
  auto* tuned = find<QComboBox>("newSetup");
  tuned->setCurrentIndex(tuned->findText("-tuned", Qt::MatchEndsWith));
  chooseKey(find<QComboBox>("baseSetup"), tuned->currentText().chopped(6).toStdString());
  Q_EMIT tuned->activated(tuned->currentIndex());
  waitForText("compareVerdict", "last_order is");
  takePicture("compare");
}

TEST_F(RealJourney, EachEnginesErrorIsMarkedAtItsPlace) {
  drop({customers});
  click("goAhead");
  waitForRows("previewColumns", 4);
  click("benchmarkDataset");
  for (const char* engine : {"sqlite", "postgres", "duckdb"}) {
    chooseKey(find<QComboBox>("consoleSetup"), engine);
    for (const auto& [sql, word] : {std::pair{"SELECT 'ü', name,\n  c.nmae FROM customers AS c", "nmae"},
                                    {"-- all\nSELECT * FROM kunden", "kunden"},
                                    {"SELECT name FROM customers WHERE ORDER BY 1", "ORDER"}}) {
      writeSql(sql);
      click("runQuery");
      waitForText("consoleOutcome", QString(engine) + ": ");
      const auto marks = find<QPlainTextEdit>("sqlText")->extraSelections();
      EXPECT_EQ(marks.empty() ? "" : marks.front().cursor.selectedText().toStdString(), word)
          << find<QLabel>("consoleOutcome")->text().toStdString();
    }
  }
}

}  // namespace
}  // namespace limno
