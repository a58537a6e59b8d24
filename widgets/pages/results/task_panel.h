#pragma once

#include <memory>

#include "models/table_view.h"
#include "pages/chart_grid.h"
#include "report/analysis.h"
#include "support/controls.h"

namespace limno {

// A table above charts, both of one scale, and the charts of one task.
class TaskPanel : public QWidget {
  Q_OBJECT

 public:
  struct View {
    Table table;
    std::vector<Chart> charts;
  };
  // Called in the background.
  using MakeView = std::function<View(const Analysis& run, double scale, const std::string& task)>;

  // Its parts are named after it, as "rankingTable".
  TaskPanel(Session& session, const std::string& name, const QString& title, const QString& explanation,
            MakeView make);

  // In place of the run's tasks. Call it before setRun().
  void offer(const QString& purpose, std::vector<std::pair<QString, QVariant>> choices);
  void setRun(std::shared_ptr<const Analysis> run);
  void setLogAxes(bool on) { charts_->setLogAxes(on); }

 private:
  void showChoice();

  MakeView make_;
  QString explanation_;
  std::vector<std::pair<QString, QVariant>> offered_;
  std::shared_ptr<const Analysis> run_;
  QComboBox* scales_;
  QComboBox* tasks_;
  QWidget* scaleChoice_;
  QWidget* taskChoice_;
  TableView* table_;
  ChartGrid* charts_;
  QLabel* note_ = makeParagraph({}, Role::Muted);
  Loader viewLoader_;
  Loader explainer_;
};

}  // namespace limno
