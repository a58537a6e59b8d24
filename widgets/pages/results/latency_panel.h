#pragma once

#include <memory>

#include "pages/chart_grid.h"
#include "report/analysis.h"
#include "support/controls.h"

namespace limno {

// The queries of one scale: their distribution, a bar for each, and why the one that was clicked took its
// time.
class LatencyPanel : public QWidget {
  Q_OBJECT

 public:
  explicit LatencyPanel(Session& session);

  void setRun(std::shared_ptr<const Analysis> run);
  void setLogAxes(bool on) { charts_->setLogAxes(on); }

 private:
  void showScale();

  std::shared_ptr<const Analysis> run_;
  QComboBox* scales_ = makeCombo(tr("Scale"), "latencyScale");
  ChartGrid* charts_;
  QLabel* explanation_ = makeParagraph();
  Loader chartLoader_;
  Loader explainer_;
};

}  // namespace limno
