#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>

#include <cstdlib>

#include "charts/chart_view.h"
#include "harness/driver.h"
#include "history/history.h"
#include "support/made_up_runs.h"
#include "widgets/window_fixture.h"

namespace limno {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST_F(WindowTest, ListsTheEnginesAndSaysWhyOneCantBeInstalled) {
  setenv("LIMNO_CACHE", folder.path("cache").c_str(), 1);
  open();
  goTo(PageId::Engines);
  waitForRows("engines", static_cast<int>(readySetups().size()) + 3);
  EXPECT_THAT(columnOf("engines", 0), testing::IsSupersetOf({"ease", "duckdb-iceberg", "spark-paimon",
                                                             "snowflake", "sqlglot", "kafka"}));
  EXPECT_THAT(columnOf("engines", 4).at(3), HasSubstr("not installed"));
  clickCell("engines", 3, 0);
  EXPECT_THAT(find<QPlainTextEdit>("engineSql")->toPlainText().toStdString(), HasSubstr("-- DuckDB."));
  type("engineVersion", "newest");
  click("installEngine");
  waitForText("problem", "'newest' is no version");
  unsetenv("LIMNO_CACHE");
}

TEST_F(WindowTest, AddsASetUpAndRanksTheRun) {
  addExampleDataset();
  open();
  goTo(PageId::Run);
  click("rank");
  click("similar");
  chooseFromMenu("addSetup");
  type("setupName", "ease");
  waitForText("setupProblem", "Another set-up has this name");
  type("setupName", "small-cache");
  find<QPlainTextEdit>("settings")->setPlainText("cache_size = 10");
  click("goAhead");
  EXPECT_THAT(find<QPlainTextEdit>("planText")->toPlainText().toStdString(),
              HasSubstr("engine = \"sqlite\"\nsettings.\"cache_size\" = \"10\""));
  click("startRun");
  waitForJobs();
  click("showResults");
  clickTab("resultsTabs", "Ranking");
  waitForRows("rankingTable", 2);
  EXPECT_THAT(columnOf("rankingTable", 10),
              testing::UnorderedElementsAre("in memory, in process", "on disk, in process"));
}

TEST_F(WindowTest, AHeatMapsCellExplainsItsQuery) {
  addRun(madeUpComparison({{"a", 1}, {"b", 20}}));
  open();
  goTo(PageId::Results);
  clickTab("resultsTabs", "Ranking");
  ChartView* map = chart("rankingCharts", 1);
  const ChartPoint& cell = map->chart().series.at(3).points.at(2);
  QTest::mouseClick(map->viewport(), Qt::LeftButton, {}, map->placeOf(cell).toPoint() + QPoint(20, -20));
  waitForText("rankingNote", "Query 3 of rank single · b at scale 4,000: word3");
}

}  // namespace
}  // namespace limno
