#pragma once

#include <QWidget>

#include <vector>

#include "session/session.h"

class QGridLayout;

namespace limno {

class ChartView;

// Charts two to a row, or three if there are more than four. Each can be saved from its context menu.
class ChartGrid : public QWidget {
  Q_OBJECT

 public:
  ChartGrid(Session& session, const char* name);

  void setCharts(std::vector<Chart> charts);
  // Off, every axis is linear.
  void setLogAxes(bool on);

 Q_SIGNALS:
  void samplePicked(size_t sample);

 private:
  void addView();
  void showCharts();

  Session& session_;
  QGridLayout* grid_;
  std::vector<ChartView*> views_;
  std::vector<Chart> charts_;
  bool logAxes_ = true;
};

}  // namespace limno
