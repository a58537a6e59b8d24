#pragma once

#include "models/table_view.h"
#include "pages/page.h"

namespace limno {

class StartPage : public Page {
  Q_OBJECT

 public:
  explicit StartPage(Session& session);

  void runDemo();

 private:
  QLayout* makeOffers();
  void listDatasets();
  void listRuns();

  TableView* datasets_ = new TableView(tr("Recent datasets"), "recentDatasets");
  TableView* runs_ = new TableView(tr("Recent runs"), "recentRuns");
  std::vector<std::string> datasetNames_;
  std::vector<int64_t> runIds_;
};

}  // namespace limno
