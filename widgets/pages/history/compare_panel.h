#pragma once

#include "models/table_view.h"
#include "pages/chart_grid.h"
#include "pages/run_combo.h"
#include "support/controls.h"

namespace limno {

struct Comparison;

// Compares two runs or, where both are the same run, two of its set-ups.
class ComparePanel : public QWidget {
  Q_OBJECT

 public:
  explicit ComparePanel(Session& session);

  void compare(int64_t base, int64_t current);

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  void load();
  void loadRuns();
  void loadSetups();
  void showComparison(const Comparison& comparison, std::vector<Chart> charts);
  void showVerdict(const QString& text, Role role, bool withFigures);

  Session& session_;
  bool stale_ = true;
  bool hasPair_ = false;  // Until then, the panel picks one when it is shown.
  RunCombo* base_ = new RunCombo(session_, tr("Base"), "baseRun");
  RunCombo* current_ = new RunCombo(session_, tr("New"), "newRun");
  QComboBox* baseSetup_ = makeCombo(tr("Base set-up"), "baseSetup");
  QComboBox* newSetup_ = makeCombo(tr("New set-up"), "newSetup");
  QWidget* setups_ = new QWidget;
  QComboBox* view_ = makeCombo(tr("Show"), "compareView");
  QLabel* verdict_ = makeParagraph();
  QLabel* remarks_ = makeParagraph({}, Role::Muted);
  QWidget* figures_;
  ChartGrid* charts_ = new ChartGrid(session_, "compareCharts");
  ChartGrid* changes_ = new ChartGrid(session_, "changeChart");
  TableView* ratios_ = new TableView(tr("Ratios"), "ratios");
  TableView* differences_ = new TableView(tr("What differed"), "differences");
  Loader loader_;
};

}  // namespace limno
