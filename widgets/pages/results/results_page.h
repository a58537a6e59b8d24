#pragma once

#include "models/sample_model.h"
#include "models/table_view.h"
#include "pages/page.h"
#include "pages/results/latency_panel.h"
#include "pages/results/summary_panel.h"
#include "pages/results/task_panel.h"
#include "pages/run_combo.h"
#include "suites/sql/query_panel.h"

class QPlainTextEdit;
class QTabWidget;

namespace limno {

class ResultsPage : public Page {
  Q_OBJECT

 public:
  explicit ResultsPage(Session& session);

  void exportReport();

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  struct Shown;

  void load();
  void showProblem(const QString& message);
  void addTabs(QCheckBox* logAxes);
  void present(Shown shown);
  void showQuery(double scale, const std::string& query);
  void copySummary();

  bool stale_ = false;
  RunCombo* runs_ = new RunCombo(session(), tr("Run"), "resultsRun");
  std::shared_ptr<const Analysis> run_;  // on show
  QString summaryText_;
  QLabel* answer_ = makeParagraph({}, Role::Heading);
  QLabel* trust_ = makeParagraph();
  SummaryPanel* summary_ = new SummaryPanel(session());
  QueryPanel* details_ = new QueryPanel(session());
  QTabWidget* tabs_;
  std::vector<TaskPanel*> panels_;
  ChartGrid* charts_ = new ChartGrid(session(), "scaleCharts");
  LatencyPanel* latency_ = new LatencyPanel(session());
  TableView* table_ = new TableView(tr("Table"), "resultsTable");
  SampleModel* samples_ = new SampleModel;
  TableView* facts_ = new TableView(tr("Run and machine"), "runFacts");
  QPlainTextEdit* plan_;
  TableView* problems_ = new TableView(tr("Problems"), "problems");
  Loader loader_;
};

}  // namespace limno
