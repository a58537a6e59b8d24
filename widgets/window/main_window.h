#pragma once

#include <QMainWindow>

#include "session/session.h"

class QListWidget;
class QStackedWidget;

namespace limno {

class DatasetsPage;
class QueriesPage;
class ResultsPage;
class RunPage;
class StartPage;

// The window holds the sidebar, the pages, the job strip and the menus, and remembers their layout.
class MainWindow : public QMainWindow {
  Q_OBJECT

 public:
  explicit MainWindow(Workspace workspace);
  ~MainWindow() override;

  Session& session() { return session_; }
  void showPage(PageId page);
  // Generates a dataset if the workspace has none.
  void provideDemoData();

 protected:
  void closeEvent(QCloseEvent* event) override;
  void changeEvent(QEvent* event) override;
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;

 private:
  void addPages();
  QWidget* makeBanner();
  void addMenus();
  void showManual();
  void restoreLayout();
  void saveLayout() const;

  Session session_;
  QListWidget* sidebar_;
  QStackedWidget* pages_;
  StartPage* start_;
  DatasetsPage* datasets_;
  QueriesPage* queries_;
  RunPage* run_;
  ResultsPage* results_;
};

}  // namespace limno
