#pragma once

#include <memory>

#include "models/table_view.h"
#include "pages/chart_grid.h"
#include "report/analysis.h"
#include "report/suite_views.h"
#include "support/controls.h"

namespace limno {

// This panel shows a ResultTab's table above its charts, and lets the user choose the scale and the task.
class TaskPanel : public QWidget {
  Q_OBJECT

 public:
  TaskPanel(Session& session, ResultTab tab);

  const ResultTab& tab() const { return tab_; }
  // Any choices take the place of the run's tasks.
  void setRun(std::shared_ptr<const Analysis> run, const ResultTab::Choices& choices);
  void setLogAxes(bool on) { charts_->setLogAxes(on); }

 Q_SIGNALS:
  // The name is whatever a clicked row starts with, or the group of a clicked point.
  void queryPicked(double scale, const std::string& name);

 private:
  void showChoice();

  ResultTab tab_;
  std::shared_ptr<const Analysis> run_;
  QComboBox* scales_;
  QComboBox* tasks_;
  QWidget* scaleChoice_;
  QWidget* taskChoice_;
  TableView* table_;
  ChartGrid* charts_;
  QLabel* findings_ = makeParagraph({});
  QLabel* note_ = makeParagraph({}, Role::Muted);
  Loader viewLoader_;
  Loader explainer_;
};

}  // namespace limno
