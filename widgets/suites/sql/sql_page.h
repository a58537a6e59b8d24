#pragma once

#include <QTreeWidget>

#include "pages/page.h"
#include "pages/run/data_combo.h"
#include "suites/sql/console_panel.h"
#include "suites/sql/editing/outline.h"
#include "suites/sql/query_files_editor.h"

namespace limno {

// On this page, the queries of a dataset or of the Run page's plan are written and tried.
class SqlPage : public Page {
  Q_OBJECT

 public:
  explicit SqlPage(Session& session);

  QueryFolderModel& files() { return files_; }

 protected:
  void showEvent(QShowEvent* event) override;
  void hideEvent(QHideEvent* event) override;
  void changeEvent(QEvent* event) override;

 private:
  QPushButton* makeFolderMenu();
  QString folderSetting(const std::string& dataset) const;
  std::string chosenSource() const;
  void openIfStale();
  void open();
  void showTables(const std::vector<TableOutline>& tables);
  void chooseFolder();
  void run();
  void benchmark();

  DataCombo* data_ = new DataCombo(session(), "sqlData", {});
  std::optional<Plan> runPagesPlan_;
  Plan plan_;               // whose folder is open
  std::string openSource_;  // as chosenSource() had it then
  QueryFolderModel files_{session()};
  MessageLine* folder_ = new MessageLine("sqlFolder", Role::Muted);
  ConsolePanel* console_ = new ConsolePanel(session());
  QueryFilesEditor* editor_ = new QueryFilesEditor(files_, console_->makeTools());
  QTreeWidget* tables_ = new QTreeWidget;
  QWidget* workbench_ = nullptr;
  Loader* opener_ = makeLoader();
  Loader outliner_;
};

}  // namespace limno
