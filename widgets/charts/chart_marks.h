#pragma once

#include <QFont>
#include <QPen>
#include <QRectF>

#include <vector>

#include "report/charts/chart.h"
#include "support/theme.h"

class QPainter;

// These functions draw what Qt Charts can't: markers of different shapes, intervals, and a legend that wraps.
namespace limno {

// Returns no pen for a style without a line.
QPen linePen(const Series& series, const Theme& theme);
void drawMarker(QPainter& painter, QPointF center, const Series& series, const Theme& theme);
void drawInterval(QPainter& painter, QPointF low, QPointF high, const QColor& color);

// Draws one cell of a heat map.
void drawCell(QPainter& painter, const QRectF& place, int shade, const Theme& theme);
// Draws as much of a two-line label as fits, and turns it if the cell is narrow.
void drawCellLabel(QPainter& painter, const QRectF& place, const QString& label, int shade);
// The first row is at the bottom.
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
