#include <QPlainTextEdit>

#include "charts/chart_view.h"
#include "harness/plan/plan_file.h"
#include "pages/run/plan_form.h"
#include "support/made_up_streams.h"
#include "widgets/window_fixture.h"

namespace limno {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using StreamWindow = WindowTest;

TEST_F(StreamWindow, EditsAPlan) {
  const auto shownPlan = [&] { return find<QPlainTextEdit>("planText")->toPlainText().toStdString(); };
  open();
  goTo(PageId::Run);
  window->findChild<QAction*>("stream-small")->trigger();
  EXPECT_EQ(shownPlan(), planText(readyPlan("stream-small")));
  type("stream.batch_window", "soon");
  waitForText("planProblem", "Batch window (s): use a number");
  type("stream.batch_window", "0.5");
  type("stream.rate", "100, 50");
  click("allSettings");
  type("stream.failures.kill_job", "40, 20");
  EXPECT_THAT(shownPlan(), HasSubstr("kill_job = [20, 40]"));
  type("stream.broker.address", "kafka:9092");
  EXPECT_THAT(shownPlan(), testing::AllOf(HasSubstr("rate = [50, 100]"), HasSubstr("batch_window = 0.5"),
                                          HasSubstr("address = \"kafka:9092\"")));
}

TEST_F(StreamWindow, AWidePlanTakesNoScrollingSideways) {
  open();
  goTo(PageId::Run);
  window->findChild<QAction*>("stream-cdc")->trigger();
  const QWidget* form = window->findChild<PlanForm*>();
  EXPECT_TRUE(QTest::qWaitFor([&] {
    return form->width() <= form->parentWidget()->width() && form->height() > form->parentWidget()->height();
  }));
  takePicture("z-form");
}

TEST_F(StreamWindow, ShowsBackpressureAndEachQuery) {
  addRun(madeUpStreams());
  open();
  goTo(PageId::Results);
  waitForText("verdict", "right count and checksum");
  clickTab("resultsTabs", "Streams");
  waitForRows("streamsTable", 2);
  EXPECT_THAT(columnOf("streamsTable", 2), ElementsAre("events", "none"));
  EXPECT_EQ(chart("streamsCharts", 1)->chart().id, "backlog");
  QTest::keyClick(find("streamsTask"), Qt::Key_Down);
  EXPECT_EQ(chart("streamsCharts", 1)->chart().id, "processing");
  clickTab("resultsTabs", "Queries");
  EXPECT_EQ(chart("streamQueriesCharts", 1)->chart().id, "query-result-q1");
}

TEST_F(StreamWindow, ShowsARecovery) {
  addRun(madeUpRecovery());
  open();
  goTo(PageId::Results);
  waitForText("verdict", "right count and checksum");
  clickTab("resultsTabs", "Recovery");
  waitForRows("recoveryTable", 1);
  EXPECT_EQ(chart("recoveryCharts", 0)->chart().series.at(1).name, "Job killed");
}

}  // namespace
}  // namespace limno
