#include "workspace/datasets.h"

#include "charts/chart_view.h"
#include "support/graphs.h"
#include "support/loopback_server.h"
#include "support/text.h"
#include "widgets/window_fixture.h"

namespace limno {
namespace {

using testing::ElementsAre;

TEST_F(WindowTest, ImportsThroughTheDialogWithAPreviewAndALimit) {
  const std::string start = "192.0.2.1 - - [01/Jan/2020:09:47:00 +0000] ";
  const std::string log =
      folder.write("web.log", start + "<b>a</b>\nstray\nstray\n" + start + "b\n" + start + "c\n");
  open();
  press(Qt::CTRL | Qt::Key_I);
  chooseFile(log);
  waitForText("finding", "The format is apache");
  EXPECT_THAT(columnOf("preview", 2), ElementsAre("<b>a</b>", "09:47", "b", "c"));
  type("limit", "2");
  click("goAhead");

  waitForRows("datasets", 1);
  EXPECT_EQ(chart("datasetCharts", 0)->chart().series.at(0).points.size(), 2U);
  clickTab("datasetTabs", 2);
  EXPECT_THAT(columnOf("hubs", 3), ElementsAre("09:47", "<b>a</b>", "b"));
  clickTab("datasetTabs", 4);
  EXPECT_THAT(columnOf("importWarnings", 0), ElementsAre("2"));
  EXPECT_THAT(columnOf("importWarnings", 2), ElementsAre("web.log:2"));
}

TEST_F(WindowTest, ImportsWhatIsDropped) {
  open();
  drop({folder.path("toy")});
  click("goAhead");
  waitForRows("datasets", 1);
  EXPECT_EQ(openDataset(workspace, "toy").info.edges, 11U);
}

TEST_F(WindowTest, NamesAFaultInThePreviewOrAfterIt) {
  std::string cutLate = "<dblp>";
  for (int i = 0; i < 100; ++i) cutLate += fmt::format("<book key='{}'></book>\n", i);
  open();
  click("startImport");
  chooseFile(folder.write("empty.xml", ""));
  waitForText("finding", "empty.xml: is empty");
  EXPECT_FALSE(QApplication::activeModalWidget()->findChild<QWidget*>("goAhead")->isEnabled());
  QTest::keyClick(QApplication::activeModalWidget(), Qt::Key_Escape);

  click("emptyImport");
  chooseFile(folder.write("cut.xml", cutLate));
  click("goAhead");
  waitForText("problem", "cut.xml:100: the XML is truncated");
  EXPECT_TRUE(listDatasets(workspace).empty());
}

TEST_F(WindowTest, QueuedJobsDoNotReplaceEachOthersDatasets) {
  open();
  for (const uint64_t seed : {1, 2}) window->session().generate({"papers", 50, seed}, "same");
  waitForRows("recentDatasets", 2);
}

TEST_F(WindowTest, ShowsTheLinksOfTablesAndTakesCorrections) {
  folder.write("shop/customers.csv", "id,name\n1,Ada\n2,Ben\n");
  folder.write("shop/orders.csv", "id,customer_id,payer\n7,1,2\n");
  open();
  Q_EMIT window->session().importWanted({folder.path("shop")});
  waitForText("finding", "The format is table");
  clickTab("previewTabs", 2);
  EXPECT_THAT(columnOf("links", 0), ElementsAre("orders.customer_id"));
  clickCell("links", 0, 0);
  click("removeLink");
  waitForRows("links", 0);
  QTest::keyClicks(find("linkFrom"), "orders.p");
  click("addLink");
  waitForRows("links", 1);
  click("goAhead");
  waitForRows("datasets", 1);
  EXPECT_THAT(openDataset(workspace, "shop").graph.neighbors[2], ElementsAre(1));
}

TEST_F(WindowTest, DownloadsFromTheCatalogAndOffersTheImport) {
  const LoopbackServer server([](const std::string&) { return httpResponse("200 OK", "One paragraph.\n"); });
  qputenv("LIMNO_CATALOG",
          folder
              .write("catalog.toml", "[[source]]\nname = 'notes'\nterms = 'Be kind.'\nurl = '" +
                                         server.url("/notes.txt") + "'")
              .c_str());
  open();
  goTo(PageId::Datasets);
  click("emptyDownload");
  waitForText("terms", "Be kind.");
  click("goAhead");
  waitForText("finding", "The format is text");
  click("goAhead");
  waitForRows("datasets", 1);
  qunsetenv("LIMNO_CATALOG");
}

TEST_F(WindowTest, GeneratesRenamesExportsAndDeletes) {
  open();
  goTo(PageId::Datasets);
  click("emptyGenerate");
  type("scale", "200");
  click("goAhead");
  waitForRows("datasets", 1);
  EXPECT_THAT(columnOf("datasets", 0), ElementsAre("papers-200"));

  click("renameDataset");
  type("name", "mine");
  click("goAhead");
  waitFor("the new name", [&] { return columnOf("datasets", 0) == std::vector<std::string>{"mine"}; });

  click("exportDataset");
  chooseFile(folder.path("toy"));
  waitForText("jobText", "Saved");
  EXPECT_EQ(fingerprint(importData({.paths = {folder.path("toy/mine")}}).graph),
            openDataset(workspace, "mine").info.fingerprint);
  EXPECT_EQ(readBytes(folder.path("toy/node.csv")), kExampleNodes);

  click("deleteDataset");
  QTest::keyClick(find("goAhead")->window(), Qt::Key_Return);  // the default is Cancel
  click("deleteDataset");
  EXPECT_EQ(listDatasets(workspace).size(), 1U);
  click("goAhead");
  find("emptyNote");
  EXPECT_TRUE(listDatasets(workspace).empty());
}

}  // namespace
}  // namespace limno
