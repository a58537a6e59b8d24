#pragma once

#include <QScrollArea>

#include "pages/chart_grid.h"
#include "report/decision.h"
#include "support/controls.h"

namespace limno {

// This panel shows a run's decision beside the chart that bears it out.
class SummaryPanel : public QWidget {
  Q_OBJECT

 public:
  struct Content {
    Decision decision;
    std::vector<Chart> charts;
    QString slowest;  // a sentence on the query to look into, if there is one

    // Any thread may call this.
    static Content of(const Analysis& run);
  };

  explicit SummaryPanel(Session& session);

  void setContent(Content content);
  ChartGrid& charts() { return *charts_; }

 Q_SIGNALS:
  void reasonWanted();

 private:
  QScrollArea* text_ = new QScrollArea;
  ChartGrid* charts_;
  QLabel* slowest_ = makeParagraph();
  QWidget* lead_;
};

}  // namespace limno
