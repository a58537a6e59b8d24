#pragma once

#include <QWidget>

#include "models/grid_view.h"
#include "session/session.h"

namespace limno {

// This panel lists the runs, and acts on those that are selected.
class RunsPanel : public QWidget {
  Q_OBJECT

 public:
  explicit RunsPanel(Session& session);

  void importRuns();

 Q_SIGNALS:
  void compareWanted(int64_t base, int64_t current);

 private:
  // Returns the oldest first.
  std::vector<int64_t> selectedRuns() const;
  const RunRecord& firstSelected() const { return model_->runAt(view_->selectedRows().at(0)); }
  QWidget* makeAnswerLine();
  QLayout* makeButtons();
  void showResults();
  void runAgain();
  void startOrOffer(const Plan& plan);
  void exportRun();
  void exportReport();
  void remove();

  Session& session_;
  RunModel* model_;
  GridView* view_ = new GridView(model_, tr("Runs"), "runs");
};

}  // namespace limno
