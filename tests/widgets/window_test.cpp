#include <QAbstractSpinBox>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QSemaphore>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabWidget>
#include <QTranslator>

#include "charts/axis_scale.h"
#include "charts/chart_view.h"
#include "harness/driver.h"
#include "harness/plan/plan_file.h"
#include "support/language.h"
#include "support/made_up_runs.h"
#include "support/text.h"
#include "support/theme.h"
#include "widgets/window_fixture.h"

namespace limno {
namespace {

using testing::ElementsAre;

// Marks all that went through tr() or phrase().
class MarkingTranslator : public QTranslator {
 public:
  QString translate(const char* /*context*/, const char* text, const char* /*comment*/,
                    int /*count*/) const override {
    return qstrcmp(text, "QT_LAYOUT_DIRECTION") == 0 ? QString() : "«" + QString(text) + "»";
  }
  bool isEmpty() const override { return false; }
};

QStringList textsOf(const QWidget* widget) {
  QStringList texts{widget->accessibleName(), widget->toolTip()};
  if (const auto* label = qobject_cast<const QLabel*>(widget)) texts << label->text();
  if (const auto* button = qobject_cast<const QAbstractButton*>(widget)) texts << button->text();
  if (const auto* field = qobject_cast<const QLineEdit*>(widget)) texts << field->placeholderText();
  for (const QAction* action : widget->actions()) texts << action->text();
  if (const auto* tabs = qobject_cast<const QTabWidget*>(widget)) {
    for (int i = 0; i < tabs->count(); ++i) texts << tabs->tabText(i);
  }
  if (const auto* table = qobject_cast<const QTableView*>(widget)) {
    for (int i = 0; i < table->model()->columnCount(); ++i)
      texts << table->model()->headerData(i, Qt::Horizontal).toString();
  }
  return texts;
}

std::vector<std::string> tickLabels(const Axis& axis, const std::vector<double>& values,
                                    bool atValues = false) {
  std::vector<std::string> labels;
  const AxisScale scale(axis, values, 6, atValues);
  for (const AxisScale::Tick& tick : scale.ticks()) labels.push_back(tick.label.toStdString());
  return labels;
}

TEST_F(WindowTest, EveryEmptyPageLeadsOn) {
  open();
  for (const PageId page :
       {PageId::Datasets, PageId::Queries, PageId::Live, PageId::Results, PageId::History}) {
    press(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + static_cast<int>(page)));
    EXPECT_NE(find("emptyNote")->findChild<QAbstractButton*>(), nullptr);
  }
  EXPECT_FALSE(pathExists(workspace.root()));
}

TEST_F(WindowTest, OneClickRunsTheDemo) {
  open();
  click("runDemo");
  EXPECT_EQ(chart("liveCharts", 0)->chart().title, "Building time");
}

TEST_F(WindowTest, ProvidesDemoDataOnlyToAnEmptyWorkspace) {
  for (int start = 0; start < 2; ++start) {
    open();
    window->provideDemoData();
    waitForRows("recentDatasets", 1);
  }
  EXPECT_THAT(columnOf("recentDatasets", 0), ElementsAre("demo"));
  EXPECT_EQ(find<QLabel>("jobText")->text(), "Ready");
}

TEST_F(WindowTest, NamesEveryControlAndTakesNoTextForMarkup) {
  open();
  for (const QWidget* widget : window->findChildren<QWidget*>()) {
    if (const auto* label = qobject_cast<const QLabel*>(widget)) {
      EXPECT_EQ(label->textFormat(), Qt::PlainText) << label->text().toStdString();
    }
    const bool isField = widget->inherits("QAbstractSpinBox") || widget->inherits("QComboBox") ||
                         widget->inherits("QTableView") || widget->inherits("QPlainTextEdit") ||
                         (widget->inherits("QLineEdit") && !widget->parent()->inherits("QAbstractSpinBox"));
    EXPECT_FALSE(isField && widget->accessibleName().isEmpty()) << widget->objectName().toStdString();
  }
}

TEST_F(WindowTest, TabGoesDownEachPageAsItReads) {
  addExampleDataset();
  open();
  goTo(PageId::Run);
  std::vector<std::string> order;
  for (int step = 0; step < 9; ++step) {
    press(Qt::Key_Tab);
    order.push_back(QApplication::focusWidget()->objectName().toStdString());
  }
  EXPECT_THAT(order, ElementsAre("quick", "thorough", "readyPlans", "openPlan", "savePlan", "name", "suite",
                                 "planData", "keyword.scales"));
}

TEST_F(WindowTest, ShowsNoTextThatBypassesTranslation) {
  MarkingTranslator marker;
  QApplication::installTranslator(&marker);
  addRun(madeUpRun());
  open();
  goTo(PageId::Results);
  chart("summaryCharts", 0);
  QStringList names{"",      "n",       "p50",       "p95",     "p99",     "rank",
                    "match", "connect", "aggregate", "similar", "English", "Deutsch"};
  for (const limno::Setup& setup : readySetups()) names << QString::fromStdString(setup.name);
  for (const std::string& plan : readyPlanNames()) names << QString::fromStdString(plan);
  for (const QWidget* widget : window->findChildren<QWidget*>()) {
    for (const QString& text : textsOf(widget))
      EXPECT_TRUE(text.contains(u'«') || names.contains(text)) << text.toStdString();
  }
  window.reset();
  QThreadPool::globalInstance()->waitForDone();
}

TEST_F(WindowTest, SpeaksGermanAndFitsASmallScreenInIt) {
  installLanguage("de");
  addRun(madeUpRun());
  addExampleDataset();
  open();
  goTo(PageId::Results);
  waitForText("verdict", "Jede Antwort wurde geprüft");
  EXPECT_THAT(chart("summaryCharts", 0)->chart().title, testing::EndsWith(", 4.000 Artikel"));
  goTo(PageId::Datasets);
  chart("datasetCharts", 0);
  EXPECT_LE(window->minimumSizeHint().width(), 1280);
  EXPECT_LE(window->minimumSizeHint().height(), 680);
  window.reset();
  QThreadPool::globalInstance()->waitForDone();
  installLanguage("en");
}

TEST_F(WindowTest, RemembersThemeAndLayout) {
  addExampleDataset();
  open();
  chooseFromMenu("theme-dark");
  goTo(PageId::Queries);
  find<QSplitter>("queriesSplitter")->setSizes({100, 2000});
  const QList<int> sizes = find<QSplitter>("queriesSplitter")->sizes();
  applyTheme(ThemeChoice::Light);
  open();
  EXPECT_LT(window->grab().toImage().pixelColor(600, 40).lightness(), 100);
  goTo(PageId::Queries);
  EXPECT_EQ(find<QSplitter>("queriesSplitter")->sizes().front(), sizes.front());
}

TEST(Loader, DropsASupersededResult) {
  Loader loader;
  QSemaphore release;
  std::vector<int> results;
  const auto keep = [&](int result) { results.push_back(result); };
  loader.start([&](const Job&) { return release.tryAcquire(1, -1) ? 1 : 0; }, keep);
  loader.start([](const Job&) { return 2; }, keep);
  release.release();
  QThreadPool::globalInstance()->waitForDone();
  QApplication::processEvents();
  EXPECT_THAT(results, ElementsAre(2));
}

TEST(AxisScale, HasRoundTicksInReadableUnits) {
  EXPECT_THAT(tickLabels({"", "s", true}, {0, 8e-4, 0.025}),
              ElementsAre("1 ms", "2 ms", "5 ms", "10 ms", "20 ms"));
  EXPECT_THAT(tickLabels({"", "B"}, {2.4e6}),
              ElementsAre("0 B", "500 kB", "1 MB", "1.5 MB", "2 MB", "2.5 MB"));
  EXPECT_THAT(tickLabels({"", "", true, true}, {2000, 4000, 8000}, true),
              ElementsAre("2,000", "4,000", "8,000"));
  EXPECT_GE(tickLabels({"", "s", true}, {0.031}).size(), 2U);
}

}  // namespace
}  // namespace limno
