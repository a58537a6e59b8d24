#include "history/history.h"
#include "support/made_up_runs.h"
#include "widgets/window_fixture.h"
#include "workspace/measurement_lock.h"

namespace limno {
namespace {

class TroubledWindow : public WindowTest {
 protected:
  TroubledWindow() { addRun(madeUpRun()); }

  void tamper(const std::string& sql) { Database(workspace.path("history.sqlite")).execute(sql); }
};

TEST_F(TroubledWindow, SaysWhyThereAreNoRunsToShow) {
  tamper("PRAGMA user_version = 1000");
  open();
  for (const PageId page : {PageId::Results, PageId::History}) {
    goTo(page);
    waitForText("historyProblem", "newer version");
  }
}

TEST_F(TroubledWindow, OutlivesAnUnknownStatus) {
  tamper("UPDATE run SET status = 'gone'");
  open();
  waitForText("problem", "run 1 is damaged");

  tamper("UPDATE run SET status = 'ok'");
  window->session().refresh();
  goTo(PageId::History);
  waitForRows("runs", 1);
}

TEST_F(TroubledWindow, ShowsNoOtherRunsVerdictForADamagedOne) {
  addRun(madeUpRun());
  tamper("UPDATE sample SET facts = '{' WHERE run = 1");
  open();
  goTo(PageId::Results);
  waitForText("verdict", "Every answer was checked");
  Q_EMIT window->session().resultsWanted(1);
  waitForText("verdict", "damaged");
}

TEST_F(TroubledWindow, ARunWhoseEndCantBeSavedStillEnds) {
  tamper(
      "CREATE TRIGGER no_room BEFORE UPDATE ON run WHEN NEW.status != 'interrupted' "
      "BEGIN SELECT RAISE(ABORT, 'no room'); END");
  addExampleDataset();
  open();
  goTo(PageId::Run);
  click("startRun");
  waitForText("problem", "no room");
  click("showResults");
}

TEST_F(TroubledWindow, WaitsForAnotherRunUntilCanceled) {
  MeasurementLock other(workspace);
  ASSERT_TRUE(other.tryAcquire());
  open();
  click("runDemo");
  waitForText("jobText", "Waiting for another run");
  click("cancelJob");
  waitForText("jobText", "Canceled");
  EXPECT_EQ(History(workspace).runs().size(), 1U);
}

}  // namespace
}  // namespace limno
