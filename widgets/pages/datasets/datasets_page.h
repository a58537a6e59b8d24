#pragma once

#include <QTabWidget>

#include "pages/datasets/statistics_panel.h"
#include "pages/datasets/tables_panel.h"
#include "pages/page.h"

namespace limno {

class DatasetsPage : public Page {
  Q_OBJECT

 public:
  explicit DatasetsPage(Session& session);

  // With no paths, it asks for files.
  void import(const std::vector<std::string>& paths);
  void importFolder();
  void generate();
  void download();

 private:
  void list();
  void select(const std::string& name);
  void showDataset(const DatasetInfo& info);
  void benchmark();
  void rename();
  void remove();
  void exportGraphFiles();

  TableView* list_ = new TableView(tr("Datasets"), "datasets");
  StatisticsPanel* panel_ = new StatisticsPanel(session());
  TablesPanel* tables_ = new TablesPanel;
  QTabWidget* views_ = new QTabWidget;
  Loader* catalogLoader_ = makeLoader();
  std::string current_;
};

}  // namespace limno
