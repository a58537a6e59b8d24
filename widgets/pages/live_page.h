#pragma once

#include <QTimer>

#include "pages/chart_grid.h"
#include "pages/page.h"
#include "support/figure_tiles.h"
#include "support/message_line.h"

namespace limno {

// This page charts the run under way. It draws only while on show and not paused, as drawing shares the
// processor with the measurement.
class LivePage : public Page {
  Q_OBJECT

 public:
  explicit LivePage(Session& session);

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  void follow(const std::shared_ptr<LiveFeed>& feed, const RunRecord& record);
  void showState(const RunRecord& record);
  void refresh();

  std::shared_ptr<LiveFeed> feed_;
  int64_t run_ = 0;
  QString doneTitle_;
  QLabel* state_ = makeParagraph({}, Role::Muted);
  QPushButton* pause_;
  QPushButton* results_;
  MessageLine* problem_ = new MessageLine("liveProblem");
  FigureTiles* counts_ = new FigureTiles;
  ChartGrid* charts_ = new ChartGrid(session(), "liveCharts");
  Loader* loader_ = makeLoader();
  QTimer timer_;
};

}  // namespace limno
