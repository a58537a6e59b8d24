#include "widgets/window_fixture.h"

#include <QAbstractItemModelTester>
#include <QAction>
#include <QDropEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QMimeData>
#include <QSettings>
#include <QTabBar>
#include <QTabWidget>

#include "charts/chart_view.h"
#include "history/history.h"
#include "support/graphs.h"
#include "support/text.h"
#include "workspace/datasets.h"

namespace limno {

WindowTest::WindowTest() {
  QSettings::setDefaultFormat(QSettings::IniFormat);
  for (const auto format : {QSettings::IniFormat, QSettings::NativeFormat})
    QSettings::setPath(format, QSettings::UserScope, toQt(folder.path("settings")));
  folder.write("toy/node.csv", kExampleNodes);
  folder.write("toy/edge.csv", kExampleEdges);
}

WindowTest::~WindowTest() {
  window.reset();
  QThreadPool::globalInstance()->waitForDone();
}

void WindowTest::open() {
  if (window) window->close();
  window.reset();
  window = std::make_unique<MainWindow>(workspace);
  for (const auto* table : window->findChildren<QTableView*>()) {
    new QAbstractItemModelTester(table->model(), QAbstractItemModelTester::FailureReportingMode::Warning,
                                 table->model());
  }
  window->show();
  waitFor("the workspace", [&] { return window->session().isLoaded() && window->isActiveWindow(); });
}

void WindowTest::waitFor(const std::string& what, const std::function<bool()>& condition) {
  constexpr int kBusyTimeoutMilliseconds = 30'000;
  if (QTest::qWaitFor(condition, kBusyTimeoutMilliseconds)) return;
  throw std::runtime_error("waited in vain for " + what + "; the banner says: " +
                           window->findChild<QLabel*>("problem")->text().toStdString());
}

void WindowTest::waitForJobs() {
  waitFor("the jobs", [&] { return !window->session().jobs().isBusy(); });
}

QWidget* WindowTest::front() const {
  return QApplication::activeModalWidget() != nullptr ? QApplication::activeModalWidget() : window.get();
}

QWidget* WindowTest::findWidget(const char* name) {
  QWidget* found = nullptr;
  waitFor(name, [&] {
    for (QWidget* widget : front()->findChildren<QWidget*>(name)) {
      if (widget->isVisible() && widget->isEnabled()) found = widget;
    }
    return found != nullptr;
  });
  if (!front()->isActiveWindow()) {
    front()->activateWindow();
    waitFor("the focus", [&] { return front()->isActiveWindow(); });
  }
  return found;
}

void WindowTest::click(const char* name) {
  QWidget* button = find(name);
  ++clicks;
  QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
}

void WindowTest::type(const char* name, const QString& text) {
  QWidget* field = find(name);
  field->setFocus();
  QTest::keySequence(field, QKeySequence::SelectAll);
  QTest::keyClick(field, Qt::Key_Backspace);
  QTest::keyClicks(field, text);
}

void WindowTest::press(const QKeySequence& keys) {
  find("sidebar");
  QTest::keySequence(QApplication::focusWidget() != nullptr ? QApplication::focusWidget() : front(), keys);
}

void WindowTest::goTo(PageId page) {
  auto* sidebar = find<QListWidget>("sidebar");
  ++clicks;
  QTest::mouseClick(sidebar->viewport(), Qt::LeftButton, {},
                    sidebar->visualItemRect(sidebar->item(static_cast<int>(page))).center());
}

void WindowTest::clickTab(const char* tabs, const QString& title) {
  const QTabWidget* widget = find<QTabWidget>(tabs);
  for (int i = 0; i < widget->count(); ++i) {
    if (widget->tabText(i) == title) return clickTab(tabs, i);
  }
  FAIL() << "no tab " << title.toStdString();
}

void WindowTest::clickTab(const char* tabs, int index) {
  QTabBar* bar = find<QTabWidget>(tabs)->tabBar();
  ++clicks;
  QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(index).center());
}

void WindowTest::clickCell(const char* table, int row, int column, Qt::KeyboardModifiers modifiers) {
  auto* view = find<QTableView>(table);
  ++clicks;
  QTest::mouseClick(view->viewport(), Qt::LeftButton, modifiers,
                    view->visualRect(view->model()->index(row, column)).center());
}

void WindowTest::chooseFromMenu(const char* action) {
  auto* wanted = window->findChild<QAction*>(action);
  auto* menu = qobject_cast<QMenu*>(wanted->associatedObjects().front());
  menu->popup({});
  ++clicks;
  QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(wanted).center());
}

void WindowTest::drop(const std::vector<std::string>& paths) {
  QList<QUrl> urls;
  for (const std::string& path : paths) urls << QUrl::fromLocalFile(toQt(path));
  QMimeData dropped;
  dropped.setUrls(urls);
  QDragEnterEvent enter({300, 300}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
  QApplication::sendEvent(window.get(), &enter);
  QDropEvent release({300, 300}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
  QApplication::sendEvent(window.get(), &release);
  ++clicks;
}

void WindowTest::takePicture(const char* name) {
  const QString pictures = qEnvironmentVariable("LIMNO_PICTURES");
  if (pictures.isEmpty()) return;
  QTest::qWait(600);  // for what is still being loaded
  ASSERT_TRUE(front()->grab().save(pictures + "/" + name + ".png"));
}

void WindowTest::chooseFile(const std::string& path) {
  auto* field = find<QLineEdit>("fileNameEdit");
  field->setText(toQt(path));
  QTest::keyClick(field, Qt::Key_Return);
}

void WindowTest::waitForText(const char* label, const QString& part) {
  waitFor(part.toStdString(), [&] { return find<QLabel>(label)->text().contains(part); });
}

void WindowTest::waitForRows(const char* table, int count) {
  waitFor(fmt::format("{} rows in {}", count, table),
          [&] { return find<QTableView>(table)->model()->rowCount() == count; });
}

std::vector<std::string> WindowTest::columnOf(const char* table, int column) {
  const QAbstractItemModel* model = find<QTableView>(table)->model();
  std::vector<std::string> cells(model->rowCount());
  for (int row = 0; row < model->rowCount(); ++row)
    cells[row] = model->index(row, column).data().toString().toStdString();
  return cells;
}

ChartView* WindowTest::chart(const char* grid, int index) {
  const auto view = [&] { return find(grid)->findChildren<ChartView*>().value(index); };
  waitFor(grid, [&] { return view() != nullptr && view()->isVisible() && !view()->chart().series.empty(); });
  QTest::qWait(1);  // for its layout
  return view();
}

void WindowTest::addExampleDataset() {
  importDataset(workspace, {.paths = {folder.path("toy")}}, "toy");
}

void WindowTest::addRun(const RecordedRun& run) {
  History(workspace, History::Access::Create).insertWhole(run);
}

}  // namespace limno
