#include <QComboBox>
#include <QPlainTextEdit>

#include "charts/chart_view.h"
#include "harness/plan/plan_file.h"
#include "support/made_up_writes.h"
#include "support/text.h"
#include "widgets/window_fixture.h"

namespace limno {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class ChangesWindow : public WindowTest {
 protected:
  std::string shownPlan() { return find<QPlainTextEdit>("planText")->toPlainText().toStdString(); }
};

TEST_F(ChangesWindow, EditsAPlanAndASetUpsMode) {
  open();
  goTo(PageId::Run);
  window->findChild<QAction*>("changes-small")->trigger();
  EXPECT_EQ(shownPlan(), planText(readyPlan("changes-small")));
  type("changes.source", toQt(folder.path("orders.csv")));
  waitForText("planProblem", "Key: name the column");
  type("changes.key", "shop, id");
  type("changes.updates", "25");
  window->findChild<QAction*>("addSetup")->trigger();
  find<QComboBox>("index")->setCurrentText("bloom");
  waitForText("setupProblem", "goes with the format hudi only");
  find<QComboBox>("format")->setCurrentText("hudi");
  click("goAhead");
  waitFor("the dialog to close", [] { return QApplication::activeModalWidget() == nullptr; });
  EXPECT_THAT(shownPlan(), testing::AllOf(HasSubstr(R"(key = ["shop", "id"])"), HasSubstr("updates = [25]"),
                                          HasSubstr("format = \"hudi\"\nindex = \"bloom\"")));
}

TEST_F(ChangesWindow, SetsUpAgeingAndScenarios) {
  open();
  goTo(PageId::Run);
  window->findChild<QAction*>("ageing-small")->trigger();
  EXPECT_EQ(shownPlan(), planText(readyPlan("ageing-small")));
  click("changes.scenarios.kill");
  window->findChild<QAction*>("addSetup")->trigger();
  find<QComboBox>("setupEngine")->setCurrentText("lance");
  type("compact_above_files", "20");
  type("secondary_index", "account");
  click("goAhead");
  waitFor("the dialog to close", [] { return QApplication::activeModalWidget() == nullptr; });
  EXPECT_THAT(shownPlan(),
              testing::AllOf(HasSubstr("kill = true"),
                             HasSubstr("compact_above_files = 20\nsecondary_index = \"account\"")));
}

TEST_F(ChangesWindow, ShowsAgeingAndScenarios) {
  addRun(madeUpAgeing({{"a", 30}, {"a-tidy", 20}}, 3));
  open();
  goTo(PageId::Results);
  waitForText("verdict", "right count and checksum");
  clickTab("resultsTabs", "Cost over all rounds");
  waitForRows("ageingCostTable", 2);
  EXPECT_EQ(chart("ageingCostCharts", 0)->chart().series.at(0).points.size(), 10);
  clickTab("resultsTabs", "Scenarios");
  waitForRows("scenariosTable", 2);
  EXPECT_THAT(columnOf("scenariosTable", 4), testing::Each(HasSubstr("retried: 2")));
}

TEST_F(ChangesWindow, ShowsOperationsRoundsAndSettings) {
  addRun(madeUpWrites({{"a", 1}, {"b", 2}}));
  open();
  goTo(PageId::Results);
  waitForText("verdict", "right count and checksum");
  clickTab("resultsTabs", "Bulk operations");
  waitForRows("bulkTable", 6);
  EXPECT_THAT(columnOf("bulkTable", 0),
              ElementsAre("Insert", "Insert", "Update 10%", "Update 10%", "Delete 10%", "Delete 10%"));
  clickTab("resultsTabs", "CDC, whole rows");
  EXPECT_EQ(chart("wholeRowsCharts", 1)->chart().id, "cdc-scan-rows");
  QTest::keyClick(find("wholeRowsTask"), Qt::Key_Down);
  EXPECT_EQ(chart("wholeRowsCharts", 1)->chart().id, "compaction-rows");
  clickTab("resultsTabs", "Settings");
  waitForRows("writeSettingsTable", 2);
  EXPECT_THAT(columnOf("writeSettingsTable", 1), ElementsAre("mode = <a>", "mode = <b>"));
  clickTab("resultsTabs", "Samples");
  EXPECT_THAT(columnOf("samples", 2), testing::Contains("CDC, whole rows, round 2"));
  EXPECT_THAT(columnOf("samples", 4), testing::Not(testing::Contains("time per query")));
}

}  // namespace
}  // namespace limno
