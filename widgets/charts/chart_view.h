#pragma once

#include <QGraphicsView>

#include "charts/axis_scale.h"
#include "charts/chart_marks.h"
#include "report/charts/chart.h"

class QCategoryAxis;
class QChart;
class QLineSeries;

namespace limno {

// This view draws a Chart on the screen and into files alike, and is the only user of Qt Charts. Hovering
// over a point, or stepping to it with the arrow keys, shows its exact values.
class ChartView : public QGraphicsView {
  Q_OBJECT

 public:
  // With no theme it follows the application's.
  explicit ChartView(const Theme* fixedTheme = nullptr);

  void setChart(Chart chart);
  const Chart& chart() const { return data_; }
  // Returns where a point is drawn in the viewport.
  QPointF placeOf(const ChartPoint& point) const;

  // This is for a view that is not on the screen.
  void drawInto(QPainter& painter, QSize size);

  QSize sizeHint() const override { return {480, 280}; }
  QSize minimumSizeHint() const override { return {280, 190}; }

 Q_SIGNALS:
  // The user picks a point by a click or by Enter.
  void samplePicked(size_t sample);

 protected:
  void drawForeground(QPainter* painter, const QRectF& exposed) override;
  void resizeEvent(QResizeEvent* event) override;
  void showEvent(QShowEvent* event) override;
  void changeEvent(QEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void focusInEvent(QFocusEvent* event) override;
  void focusOutEvent(QFocusEvent* event) override;
  void leaveEvent(QEvent* event) override;

 private:
  const Theme& theme() const { return fixedTheme_ != nullptr ? *fixedTheme_ : currentTheme(); }
  bool hasRows() const { return !data_.y.categories.empty(); }
  // Returns the pixels of one step along each axis.
  QSizeF unitSize() const;
  void layOut(QSize size);
  void fitScales(QSizeF plot);
  void applyScale(QCategoryAxis* axis, const AxisScale& scale) const;
  void updateLines();
  void drawSeries(QPainter& painter, const Series& series) const;
  void drawInRow(QPainter& painter, const ChartPoint& point, const Series& series) const;
  void drawTitles(QPainter& painter) const;
  bool shows(const ChartPoint& point) const { return xScale_.shows(point.x) && yScale_.shows(point.y); }
  const ChartPoint* pointAt(QPointF place) const;
  void pointOut(const ChartPoint* point);

  const Theme* fixedTheme_;
  Chart data_;
  QChart* chart_;
  QCategoryAxis* xAxis_;
  QCategoryAxis* yAxis_;
  std::vector<QLineSeries*> lines_;
  AxisScale xScale_;
  AxisScale yScale_;
  Legend legend_;
  QRectF plot_;
  const ChartPoint* pointedOut_ = nullptr;  // in data_
};

}  // namespace limno
