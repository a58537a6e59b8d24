#pragma once

#include <QAbstractButton>
#include <QApplication>
#include <QLabel>
#include <QTableView>
#include <QTest>

#include "support/files.h"
#include "window/main_window.h"

namespace limno {

class ChartView;

// This fixture drives the real window by clicks and keys, on a workspace of its own. A
// QAbstractItemModelTester watches each item model. Whatever is waited for in vain fails the test.
class WindowTest : public testing::Test {
 protected:
  WindowTest();
  ~WindowTest() override;

  // Closes any window that is open, as a restart would.
  void open();
  void waitFor(const std::string& what, const std::function<bool()>& condition);
  void waitForJobs();

  // Returns the visible, enabled control of that name in the foremost dialog or window.
  template <class Control = QWidget>
  Control* find(const char* name) {
    return qobject_cast<Control*>(findWidget(name));
  }
  void click(const char* name);
  void type(const char* name, const QString& text);
  void press(const QKeySequence& keys);
  void goTo(PageId page);
  void clickTab(const char* tabs, int index);
  void clickTab(const char* tabs, const QString& title);
  void clickCell(const char* table, int row, int column, Qt::KeyboardModifiers modifiers = {});
  void chooseFromMenu(const char* action);
  void drop(const std::vector<std::string>& paths);
  void chooseFile(const std::string& path);

  void waitForText(const char* label, const QString& part);
  void waitForRows(const char* table, int count);
  std::vector<std::string> columnOf(const char* table, int column);
  // Waits until the chart has something to draw.
  ChartView* chart(const char* grid, int index);

  // Saves the foremost dialog or window as NAME.png, if LIMNO_PICTURES names a folder.
  void takePicture(const char* name);

  // These prepare the workspace before open().
  void addExampleDataset();
  void addRun(const RecordedRun& run);

  TempFolder folder;
  Workspace workspace{folder.path("workspace")};
  std::unique_ptr<MainWindow> window;
  int clicks = 0;  // of the mouse so far, with each drop as one

 private:
  QWidget* front() const;
  QWidget* findWidget(const char* name);
};

}  // namespace limno
