#include "charts/chart_marks.h"

#include <QFontMetricsF>
#include <QPainter>

#include "support/text.h"

namespace limno {
namespace {

using enum Series::Style;

constexpr double kSwatchWidth = 26;
constexpr double kEntryGap = 12;

void drawShape(QPainter& painter, QPointF center, int shape, double size = 1) {
  const auto polygon = [&](std::initializer_list<QPointF> corners) {
    painter.drawPolygon(QTransform::fromScale(size, size).map(QPolygonF(corners)).translated(center));
  };
  switch (std::max(shape, 0) % 5) {
    case 0:
      return painter.drawEllipse(center, 3.2 * size, 3.2 * size);
    case 1:
      return polygon({{-2.8, -2.8}, {2.8, -2.8}, {2.8, 2.8}, {-2.8, 2.8}});
    case 2:
      return polygon({{0, -3.8}, {3.6, 2.8}, {-3.6, 2.8}});
    case 3:
      return polygon({{0, -3.9}, {3.9, 0}, {0, 3.9}, {-3.9, 0}});
    default:
      return polygon({{0, 3.8}, {3.6, -2.8}, {-3.6, -2.8}});
  }
}

}  // namespace

QPen linePen(const Series& series, const Theme& theme) {
  const QColor color = theme.seriesColor(series.color);
  switch (series.style) {
    case Line:
    case Curve:
      return {color, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
    case Dashed:
      return {color, 1.6, Qt::DashLine};
    case Guide:
      return {color, 1.2, Qt::DotLine};
    default:
      return {Qt::NoPen};
  }
}

void drawMarker(QPainter& painter, QPointF center, const Series& series, const Theme& theme) {
  const QColor color = theme.seriesColor(series.color);
  painter.setPen(QPen(color, 1.2));
  painter.setBrush(series.style == Dashed ? theme.surface : color);
  if (series.style == Line || series.style == Dashed) drawShape(painter, center, series.color);
  if (series.style == Marks) drawShape(painter, center, series.color, series.points.size() > 60 ? 0.7 : 1.3);
  if (series.style == Dots) painter.drawEllipse(center, 1.8, 1.8);
  if (series.style == Rings) {
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(center, 4.5, 4.5);
  }
}

void drawInterval(QPainter& painter, QPointF low, QPointF high, const QColor& color) {
  const QPointF cap = low.x() == high.x() ? QPointF(3.5, 0) : QPointF(0, 3.5);
  painter.setPen(QPen(color, 1));
  painter.drawLines(QList<QLineF>{{low, high}, {low - cap, low + cap}, {high - cap, high + cap}});
}

void drawCell(QPainter& painter, const QRectF& place, int shade, const Theme& theme) {
  // The shades go from pale to dark, so that they also read in gray.
  constexpr std::array<QRgb, kCellShades> kShades{0xe3f4ef, 0xa9dcd0, 0x62b8c4, 0x3583b5, 0x2f4b9b, 0x2a1a5e};
  const QRectF inner = place.adjusted(0, 1, place.width() > 4 ? -1 : 0, -1);
  painter.fillRect(inner, shade < 0 ? theme.danger : QColor(kShades.at(static_cast<size_t>(shade))));
  if (shade >= 0) return;
  const double reach = std::min({4.0, inner.width() / 2, inner.height() / 2});
  const QPointF falling(reach, reach);
  const QPointF rising(reach, -reach);
  painter.setPen(QPen(theme.surface, 1.3));
  painter.drawLine(inner.center() - falling, inner.center() + falling);
  painter.drawLine(inner.center() - rising, inner.center() + rising);
}

void drawCellLabel(QPainter& painter, const QRectF& place, const QString& label, int shade) {
  const QFontMetricsF metrics(painter.font());
  const auto fits = [&](const QString& text, QSizeF room) {
    const QSizeF size = metrics.size(0, text);
    return size.width() <= room.width() - 3 && size.height() <= room.height();
  };
  const bool isUpright = fits(label.section(u'\n', 0, 0), place.size());
  const QSizeF room = isUpright ? place.size() : place.size().transposed();
  for (const QString& text : {label, label.section(u'\n', 0, 0), label.section(u'\n', 1)}) {
    if (!fits(text, room)) continue;
    painter.save();
    painter.setPen(shade < kCellShades / 2 ? Qt::black : Qt::white);
    painter.translate(place.center());
    painter.rotate(isUpright ? 0 : -90);
    painter.drawText(QRectF(-QPointF(room.width(), room.height()) / 2, room), Qt::AlignCenter, text);
    painter.restore();
    return;
  }
}

void drawRowNames(QPainter& painter, const QRectF& place, const std::vector<std::string>& names,
                  const Theme& theme) {
  const QFontMetricsF metrics(painter.font());
  const double rowHeight = place.height() / static_cast<double>(names.size());
  painter.setPen(theme.text);
  for (size_t row = 0; row < names.size(); ++row) {
    const double middle = place.bottom() - (static_cast<double>(row) + 0.5) * rowHeight;
    painter.drawText(QRectF(place.left(), middle - metrics.height() / 2, place.width(), metrics.height()),
                     Qt::AlignRight, metrics.elidedText(toQt(names[row]), Qt::ElideMiddle, place.width()));
  }
}

double widthOfRowNames(const std::vector<std::string>& names, const QFont& font) {
  double width = 0;
  for (const std::string& name : names)
    width = std::max(width, QFontMetricsF(font).size(0, toQt(name)).width());
  return width + 2;
}

Legend::Legend(const Chart& chart, const QFont& font, double width, int mostRows) : font_(font) {
  const QFontMetricsF metrics(font);
  const double rowHeight = metrics.height() + 2;
  QPointF next;
  for (const Series& series : chart.series) {
    if (series.name.empty()) continue;
    const QString text = metrics.elidedText(toQt(series.name), Qt::ElideMiddle, width - kSwatchWidth);
    const double entryWidth = kSwatchWidth + metrics.horizontalAdvance(text);
    if (next.x() > 0 && next.x() + entryWidth > width) {
      if (next.y() + rowHeight > (mostRows - 0.5) * rowHeight) {
        entries_.push_back(
            {{},
             u"…"_s,
             {next - QPointF(kSwatchWidth + kEntryGap / 2, 0), QSizeF(2 * kSwatchWidth, rowHeight)},
             false});
        break;
      }
      next = {0, next.y() + rowHeight};
    }
    entries_.push_back(
        {{.style = series.style, .color = series.color}, text, {next, QSizeF(entryWidth, rowHeight)}});
    next.rx() += entryWidth + kEntryGap;
    height_ = next.y() + rowHeight;
  }
}

void Legend::draw(QPainter& painter, QPointF origin, const Theme& theme) const {
  painter.setFont(font_);
  for (const Entry& entry : entries_) {
    const QRectF place = entry.place.translated(origin);
    const QPointF middle(place.left() + 10, place.center().y());
    painter.setPen(theme.text);
    painter.drawText(place.adjusted(kSwatchWidth, 0, kEntryGap, 0), Qt::AlignVCenter, entry.text);
    if (!entry.hasSwatch) continue;
    painter.setPen(linePen(entry.look, theme));
    painter.drawLine(middle - QPointF(10, 0), middle + QPointF(10, 0));
    drawMarker(painter, middle, entry.look, theme);
    if (entry.look.style == Cells)
      drawCell(painter, {middle - QPointF(7, 6), QSizeF(15, 12)}, entry.look.color, theme);
    if (entry.look.style == Bars)
      painter.fillRect(QRectF(middle - QPointF(6, 5), QSizeF(12, 10)), theme.seriesColor(entry.look.color));
  }
}

}  // namespace limno
