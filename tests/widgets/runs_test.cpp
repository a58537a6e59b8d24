#include <QClipboard>
#include <QHeaderView>
#include <QImage>
#include <QPlainTextEdit>
#include <QToolTip>

#include "base/child_process.h"
#include "base/machine.h"
#include "charts/chart_view.h"
#include "harness/plan/plan_file.h"
#include "history/history.h"
#include "suites/sql/keys.h"
#include "suites/stream/keys.h"
#include "support/made_up_runs.h"
#include "support/text.h"
#include "widgets/window_fixture.h"

namespace limno {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class RunsTest : public WindowTest {
 protected:
  // It would take hours.
  void startALongRun() {
    addExampleDataset();
    open();
    goTo(PageId::Run);
    click("allSettings");
    type("warmups", "0");
    type("repetitions", "1000000");
    click("startRun");
    chart("liveCharts", 0);
  }
};

TEST_F(RunsTest, SweepsWatchesAndExports) {
  open();
  goTo(PageId::Run);
  type("keyword.scales", "2,000");
  waitForText("planProblem", "Scales: use whole numbers");
  type("keyword.scales", "400 200");
  type("connected", "");
  type("runLabel", "first");
  click("startRun");
  click("showResults");
  waitForText("verdict", "Every answer was checked and is right (120 measured)");
  clickTab("resultsTabs", "Against scale");
  EXPECT_EQ(chart("scaleCharts", 1)->chart().series.at(0).points.size(), 2U);
  EXPECT_EQ(History(workspace).find("first").environment.at("front end"), "window");

  click("exportReport");
  chooseFile(folder.path());
  waitForText("jobText", "The report is in");
  EXPECT_THAT(namesInFolder(folder.path("limno-run-1")),
              testing::IsSupersetOf({"report.html", "report.json", "summary.csv", "samples.csv",
                                     "latency.pdf", "queries.svg"}));
  EXPECT_EQ(QImage(toQt(folder.path("limno-run-1/query-time.png"))).size(), QSize(1440, 880));
  EXPECT_THAT(readBytes(folder.path("limno-run-1/build-time.svg")),
              testing::AllOf(HasSubstr("Scale (papers)"), HasSubstr("', sans-serif\"")));
  EXPECT_THAT(readBytes(folder.path("limno-run-1/memory.pdf")), testing::StartsWith("%PDF"));
}

TEST_F(RunsTest, TwoBatchRunsWaitForTheWindows) {
  startALongRun();
  const std::vector<std::string> command{siblingProgram("limno"), "run",
                                         folder.write("plan.toml", "dataset = 'toy'\nqueries.single = 1"),
                                         "--workspace", workspace.root()};
  std::array batches{ChildProcess(command), ChildProcess(command)};
  for (ChildProcess& batch : batches)
    waitFor("a batch run to wait",
            [&] { return batch.errorLogTail().starts_with("Waiting for another run"); });
  EXPECT_EQ(History(workspace).runs().size(), 1U);
  click("cancelJob");
  for (ChildProcess& batch : batches) {
    batch.waitForEnd(60);
    EXPECT_EQ(batch.finish(), 0);
  }
  window->session().refresh();
  goTo(PageId::History);
  waitForRows("runs", 3);
  EXPECT_THAT(columnOf("runs", RunModel::kStatus), ElementsAre("ok", "ok", "canceled"));
}

TEST_F(RunsTest, ACanceledRunIsInTheHistoryAfterARestart) {
  startALongRun();
  click("pauseDrawing");
  const Chart paused = chart("liveCharts", 0)->chart();
  QTest::qWait(900);
  EXPECT_TRUE(chart("liveCharts", 0)->chart() == paused);
  click("pauseDrawing");
  waitFor("the chart to grow", [&] { return chart("liveCharts", 0)->chart() != paused; });
  click("cancelJob");
  waitForJobs();

  open();
  goTo(PageId::History);
  waitForRows("runs", 1);
  EXPECT_THAT(columnOf("runs", RunModel::kStatus), ElementsAre("canceled"));
}

TEST_F(RunsTest, ClosingDuringARunAsksFirstAndLosesNothing) {
  startALongRun();
  window->close();
  QTest::keyClick(find("goAhead")->window(), Qt::Key_Escape);
  EXPECT_TRUE(window->isVisible());
  EXPECT_EQ(History(workspace).find("1").status, "running");
  window->close();
  click("goAhead");
  waitFor("the window to close", [&] { return !window->isVisible(); });
  EXPECT_EQ(History(workspace).find("1").status, "canceled");
  EXPECT_EQ(History(workspace).samples(1).at(0).status, Status::Ok);
}

TEST_F(RunsTest, OpensAndSavesAPlanUnchangedAndItsCommandRunsIt) {
  folder.write("q.txt", "graph\n");
  const std::string path = folder.write("it's $(a) plan.toml",
                                        "source = 'toy'\ntimeout = 7.123\nrepetitions = 1\nqueries.file = "
                                        "'q.txt'\n[[setup]]\nname = 'a&b'\nthreads = 1");
  open();
  press(QKeySequence::Open);
  chooseFile(path);
  click("savePlan");
  chooseFile(folder.path("copy.toml"));
  waitForText("jobText", "Saved");
  EXPECT_EQ(loadPlan(folder.path("copy.toml")), loadPlan(path));

  for (const char* label : {"from the 'file'", "changed"}) {
    type("runLabel", label);
    click("copyCommand");
    ChildProcess shell({"sh", "-c",
                        R"(PATH="$0:$PATH"; )" + QGuiApplication::clipboard()->text().toStdString(),
                        parentFolder(siblingProgram("limno"))});
    while (shell.readLine({})) {
    }
    EXPECT_EQ(History(workspace).find(label).plan,
              find<QPlainTextEdit>("planText")->toPlainText().toStdString());
    type("repetitions", "2");
  }
}

TEST_F(RunsTest, KeepsThePlanThroughChangesElsewhere) {
  addExampleDataset();
  open();
  goTo(PageId::Datasets);
  click("benchmarkDataset");
  type("repetitions", "20");
  const auto planHas = [&](const char* line) {
    return window->findChild<QPlainTextEdit*>("planText")->toPlainText().contains(line);
  };
  window->session().generate({"papers", 5}, "zzz");
  waitFor("the other dataset", [&] { return window->session().datasets().size() == 2; });
  EXPECT_TRUE(planHas("dataset = \"toy\""));

  goTo(PageId::Datasets);
  clickCell("datasets", 0, 0);
  click("renameDataset");
  type("name", "zzz-renamed");
  click("goAhead");
  waitFor("the new name", [&] { return planHas("dataset = \"zzz-renamed\""); });

  goTo(PageId::Run);
  QTest::keyClick(find("planData"), Qt::Key_Up);
  EXPECT_TRUE(planHas("scales = [5]"));
  EXPECT_TRUE(planHas("repetitions = 20"));
}

TEST_F(RunsTest, AnOutlierShowsItsValueAndItsReason) {
  RecordedRun run = madeUpRun();
  (run.samples.end() - 2)->value = 0.5;
  (run.samples.end() - 2)->query = "<i>slow";
  addRun(run);
  open();
  clickCell("recentRuns", 0, 0);
  clickTab("resultsTabs", "Each query");
  ChartView* view = chart("latencyCharts", 0);
  const QPoint outlier = view->placeOf(view->chart().series.back().points.at(0)).toPoint();
  QMouseEvent hover(QEvent::MouseMove, outlier, view->mapToGlobal(outlier), Qt::NoButton, {}, {});
  QApplication::sendEvent(view->viewport(), &hover);
  EXPECT_THAT(QToolTip::text().toStdString(),
              testing::AllOf(HasSubstr("&lt;i&gt;slow"), HasSubstr("500 ms (0.5 s)")));
  QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, outlier);
  waitForText("explanation", "Regions scored: 400");

  QTest::keyClick(chart("latencyCharts", 1), Qt::Key_Right);
  QTest::keyClick(chart("latencyCharts", 1), Qt::Key_Return);
  waitForText("explanation", "Query 1 of rank single");
  click("logAxes");
  EXPECT_FALSE(chart("latencyCharts", 0)->chart().x.log);
  clickTab("resultsTabs", "Samples");
  waitForRows("samples", static_cast<int>(run.samples.size()));
}

TEST_F(RunsTest, ComparesAndFollowsATrend) {
  addRun(madeUpRun());
  RecordedRun slower = madeUpRun({.slowdown = 2});
  slower.record.environment["cpu"] = "Sundial";
  addRun(slower);
  open();
  goTo(PageId::History);
  waitForRows("runs", 2);
  clickCell("runs", 0, 0);
  clickCell("runs", 1, 0, Qt::ControlModifier);
  click("compareRuns");
  waitForText("compareVerdict", "slower (and 1 more got slower)");
  EXPECT_THAT(chart("changeChart", 0)->chart().y.categories, testing::Contains("rank single at scale 4,000"));
  QTest::keyClick(find("compareView"), Qt::Key_Down);
  EXPECT_THAT(columnOf("ratios", 6), testing::Contains("2.00").Times(3));
  QTest::keyClick(find("compareView"), Qt::Key_Down);
  EXPECT_THAT(columnOf("differences", 2), ElementsAre("Sundial"));
  clickTab("historyTabs", 2);
  EXPECT_THAT(chart("trendCharts", 1)->chart().x.categories, ElementsAre("1", "2"));
}

TEST_F(RunsTest, OneSelectedRunHasItsSetupsComparedInThePlansOrder) {
  addRun(madeUpRun());
  RecordedRun gate = madeUpComparison({{"old", 1}, {"new", 2}});
  gate.record.plan = "setup = [{name = 'old', engine = 'sqlite'}, {name = 'new', engine = 'sqlite'}]";
  addRun(gate);
  open();
  goTo(PageId::History);
  waitForRows("runs", 2);
  clickCell("runs", 0, 0);
  click("compareRuns");
  waitForText("compareVerdict", "new against old: ");
}

TEST_F(RunsTest, TheLivePageSaysWhyASetupFailed) {
  open();
  window->session().startRun(
      parsePlan("generate = 'papers'\nscales = [50]\ntasks = ['match']\nrepetitions = 1\nengines = ['ease']\n"
                "setup = {name = 'broken', engine = 'own', command = ['sh', '-c', 'echo no licence >&2']}",
                ""));
  waitForText("liveProblem", "no licence");
}

TEST_F(RunsTest, ComparesTwoSetupsOfOneRun) {
  addRun(madeUpComparison({{"a-old", 1}, {"b-new", 2}, {"c-same", 1}}));
  open();
  goTo(PageId::History);
  clickTab("historyTabs", 1);
  waitForText("compareVerdict", "b-new against a-old: rank single at scale");
  QTest::keyClick(find("newSetup"), Qt::Key_Down);
  waitForText("compareVerdict", "No clear difference");
}

TEST_F(RunsTest, SearchesSortsNotesCarriesAndDeletesRuns) {
  for (uint64_t seed = 0; seed < 10; ++seed) addRun(madeUpRun({.seed = seed, .noise = 0.1}));
  open();
  goTo(PageId::History);
  waitForRows("runs", 10);
  QHeaderView* header = find<QTableView>("runs")->horizontalHeader();
  QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, {header->sectionSize(0) / 2, 5});
  waitFor("the order", [&] { return columnOf("runs", 0).front() == "1"; });
  EXPECT_EQ(columnOf("runs", 0).back(), "10");
  header->setSortIndicator(RunModel::kAnswer, Qt::DescendingOrder);
  EXPECT_EQ(header->sortIndicatorSection(), RunModel::kId);
  EXPECT_EQ(header->sortIndicatorOrder(), Qt::AscendingOrder);

  clickCell("runs", 2, RunModel::kNote);
#ifdef Q_OS_MACOS
  press(Qt::Key_Return);
#else
  press(Qt::Key_F2);
#endif
  QTest::keyClicks(QApplication::focusWidget(), "after the Upgrade");
  press(Qt::Key_Return);
  waitFor("the note", [&] { return !columnOf("runs", RunModel::kNote).at(2).empty(); });
  type("searchRuns", "upgrade papers");
  waitForRows("runs", 1);

  click("exportRun");
  chooseFile(folder.path("run.json"));
  waitForText("jobText", "Saved");
  click("deleteRuns");
  click("goAhead");
  waitForRows("runs", 0);
  click("importRuns");
  chooseFile(folder.path("run.json"));
  waitForRows("runs", 1);
  EXPECT_THAT(columnOf("runs", 0), ElementsAre("11"));

  click("runAgain");
  chart("liveCharts", 0);
  EXPECT_EQ(History(workspace).find("12").plan, madeUpRun().record.plan);
}

TEST_F(RunsTest, RunAgainOffersThePlanOfADatasetThatIsGone) {
  RecordedRun run = madeUpRun();
  run.record.plan = planText({.name = "old", .data = {.dataset = "before"}, .repetitions = 7});
  addRun(run);
  open();
  goTo(PageId::History);
  click("runAgain");
  waitForText("qt_msgbox_label", "renamed or deleted");
  click("goAhead");
  EXPECT_THAT(find<QPlainTextEdit>("planText")->toPlainText().toStdString(),
              testing::AllOf(HasSubstr("dataset = \"before\""), HasSubstr("repetitions = 7")));
}

TEST_F(RunsTest, RunAgainNamesThePlansServersFirst) {
  Plan plan = readyPlan("stream-small");
  plan.config<StreamConfig>().broker.address = "127.0.0.1:1";
  RecordedRun run = madeUpRun();
  run.record.plan = planText(plan);
  addRun(run);
  open();
  goTo(PageId::History);
  click("runAgain");
  EXPECT_THAT(find<QPlainTextEdit>("textToRead")->toPlainText().toStdString(), HasSubstr("127.0.0.1:1"));
  EXPECT_FALSE(window->session().jobs().isBusy());
}

TEST_F(RunsTest, RunAgainShowsSettingsAndSqlBeforeItRunsThem) {
  const std::string sql = folder.write("own.sql", "-- name: session\nATTACH 'elsewhere' AS other;");
  RecordedRun run = madeUpRun();
  run.record.plan = planText(
      {.setups = {{.name = "theirs", .engine = "sqlite", .sql = sql, .settings = {{"threads", "7"}}}}});
  addRun(run);
  open();
  goTo(PageId::History);
  click("runAgain");
  QPlainTextEdit* text = find<QPlainTextEdit>("textToRead");
  EXPECT_THAT(text->toPlainText().toStdString(),
              testing::AllOf(HasSubstr("threads\" = \"7"), HasSubstr("ATTACH 'elsewhere'")));
  EXPECT_FALSE(window->session().jobs().isBusy());
  QTest::keyClick(text, Qt::Key_Return);
  QApplication::processEvents();
  EXPECT_FALSE(window->session().jobs().isBusy());
}

TEST_F(RunsTest, RunAgainOffersAPlanWhoseArgumentsWereLeftOut) {
  RecordedRun run = madeUpRun();
  run.record.plan = planText({.setups = {{.name = "w", .engine = "worker", .command = {"python3", "***"}}}});
  addRun(run);
  open();
  goTo(PageId::History);
  click("runAgain");
  click("goAhead");
  waitForText("qt_msgbox_label", "were not kept");
}

}  // namespace
}  // namespace limno
