#pragma once

#include <QFont>
#include <QPen>
#include <QRectF>

#include <vector>

#include "report/charts/chart.h"
#include "support/theme.h"

class QPainter;

// What Qt Charts can't draw well: markers that differ in shape as in color, intervals, and a legend that
// wraps.
namespace limno {

// No pen for a style without a line.
QPen linePen(const Series& series, const Theme& theme);
void drawMarker(QPainter& painter, QPointF center, const Series& series, const Theme& theme);
void drawInterval(QPainter& painter, QPointF low, QPointF high, const QColor& color);

// Of a heat map.
void drawCell(QPainter& painter, const QRectF& place, int shade, const Theme& theme);
// Each name is one or two lines, the first row at the bottom. The second line is left out where rows are low.
void drawRowNames(QPainter& painter, const QRectF& place, const std::vector<std::string>& names,
                  const Theme& theme);
double widthOfRowNames(const std::vector<std::string>& names, const QFont& font);

class Legend {
 public:
  Legend() = default;
  Legend(const Chart& chart, const QFont& font, double width, int mostRows);

  double height() const { return height_; }
  void draw(QPainter& painter, QPointF origin, const Theme& theme) const;

 private:
  struct Entry {
    Series look;  // without points
    QString text;
    QRectF place;
    bool hasSwatch = true;
  };

  QFont font_;
  std::vector<Entry> entries_;
  double height_ = 0;
};

}  // namespace limno
