#include "charts/chart_view.h"

#include <QCategoryAxis>
#include <QChart>
#include <QGraphicsLayout>
#include <QKeyEvent>
#include <QLineSeries>
#include <QToolTip>

#include "support/text.h"
#include "text/strings.h"

namespace limno {
namespace {

constexpr double kMargin = 10;
constexpr double kTextHeight = 17;

// The size is in pixels, so that a file looks the same whatever resolution its device claims.
QFont chartFont(int pixels = 11, QFont::Weight weight = QFont::Normal) {
  QFont font;
  font.setPixelSize(pixels);
  font.setWeight(weight);
  return font;
}

void drawLine(QPainter& painter, const QRectF& place, int alignment, const std::string& text) {
  painter.drawText(place, alignment | Qt::AlignVCenter,
                   QFontMetricsF(painter.font()).elidedText(toQt(text), Qt::ElideRight, place.width()));
}

// A name from a plan or a file may hold control characters, which can't be drawn and make an SVG malformed.
void tidyLabels(Chart& chart) {
  const auto tidy = [](std::string& label) { label = printable(singleLine(label)); };
  tidy(chart.title);
  for (Axis* axis : {&chart.x, &chart.y}) {
    tidy(axis->title);
    tidy(axis->unit);
    std::ranges::for_each(axis->categories, tidy);
  }
  for (Series& series : chart.series) tidy(series.name);
}

}  // namespace

ChartView::ChartView(const Theme* fixedTheme)
    : fixedTheme_(fixedTheme), chart_(new QChart), xAxis_(new QCategoryAxis), yAxis_(new QCategoryAxis) {
  setScene(new QGraphicsScene(this));
  scene()->addItem(chart_);
  setRenderHint(QPainter::Antialiasing);
  setViewportUpdateMode(FullViewportUpdate);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setFrameShape(NoFrame);
  setMouseTracking(true);
  chart_->legend()->hide();
  chart_->setBackgroundVisible(false);
  chart_->layout()->setContentsMargins(0, 0, 0, 0);
  chart_->setMargins({});
  chart_->addAxis(xAxis_, Qt::AlignBottom);
  chart_->addAxis(yAxis_, Qt::AlignLeft);
  for (QCategoryAxis* axis : {xAxis_, yAxis_}) {
    axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    axis->setLabelsFont(chartFont());
    axis->setTruncateLabels(false);
  }
}

void ChartView::setChart(Chart chart) {
  tidyLabels(chart);
  if (chart == data_) return;
  pointedOut_ = nullptr;
  data_ = std::move(chart);
  setAccessibleName(toQt(data_.title));
  if (isVisible()) layOut(viewport()->size());
}

void ChartView::drawInto(QPainter& painter, QSize size) {
  layOut(size);
  painter.setRenderHint(QPainter::Antialiasing);
  scene()->render(&painter, sceneRect(), sceneRect());
  drawForeground(&painter, sceneRect());
}

void ChartView::layOut(QSize size) {
  setSceneRect({{}, size});
  scene()->setBackgroundBrush(theme().surface);
  legend_ = Legend(data_, chartFont(), size.width() - 2 * kMargin, std::max(2, size.height() / 64));
  plot_ = sceneRect().adjusted(0, kMargin + kTextHeight + legend_.height() + 6, -2 * kMargin,
                               -2 * kTextHeight - kMargin);
  fitScales(plot_.size());
  double labelWidth = 0;
  for (const AxisScale::Tick& tick : yScale_.ticks())
    labelWidth = std::max(labelWidth, QFontMetricsF(chartFont()).horizontalAdvance(tick.label));
  plot_.setLeft(kMargin + kTextHeight + labelWidth + 10);
  if (hasRows())
    plot_.setLeft(kMargin + std::min(size.width() / 3.0, widthOfRowNames(data_.y.categories, chartFont())) +
                  6);

  chart_->setVisible(!data_.series.empty());
  chart_->setGeometry(sceneRect());
  chart_->setPlotArea(plot_);
  xAxis_->setGridLineVisible(data_.x.categories.empty());
  yAxis_->setVisible(!hasRows());
  updateLines();
  applyScale(xAxis_, xScale_);
  applyScale(yAxis_, yScale_);
  chart_->layout()->activate();
  viewport()->update();
}

void ChartView::fitScales(QSizeF plot) {
  std::vector<double> xs;
  std::vector<double> ys;
  bool onlyMarkers = true;
  for (const Series& series : data_.series) {
    if (series.style == Series::Style::Guide && !hasRows()) continue;
    onlyMarkers =
        onlyMarkers && (series.style == Series::Style::Line || series.style == Series::Style::Dashed);
    for (const ChartPoint& point : series.points) {
      xs.push_back(point.x);
      ys.push_back(point.y);
      std::vector<double>& along = hasRows() ? xs : ys;
      if (point.low != point.high) along.insert(along.end(), {point.low, point.high});
    }
  }
  // Short names, such as those of queries, can all be shown. Long ones are cut rather than left out.
  double labelWidth = data_.x.categories.empty() ? 62 : 0;
  for (const std::string& name : data_.x.categories)
    labelWidth = std::clamp(QFontMetricsF(chartFont()).horizontalAdvance(toQt(name)) + 6, labelWidth, 44.0);
  xScale_ = AxisScale(data_.x, std::move(xs), std::max(3, static_cast<int>(plot.width() / labelWidth)),
                      onlyMarkers);
  yScale_ = AxisScale(data_.y, std::move(ys), std::max(3, static_cast<int>(plot.height() / 26)), false);
}

void ChartView::applyScale(QCategoryAxis* axis, const AxisScale& scale) const {
  for (const QString& label : axis->categoriesLabels()) axis->remove(label);
  axis->setRange(scale.least(), scale.most());
  axis->setStartValue(scale.least() - 1);
  // The names of categories must not run into each other.
  const bool hasNames = axis == xAxis_ && !data_.x.categories.empty();
  const double room = hasNames
                          ? plot_.width() / static_cast<double>(std::max<size_t>(1, scale.ticks().size())) - 4
                          : plot_.width();
  int serial = 0;
  // Qt Charts drops a label that it already has, so each gets a mark that doesn't show.
  for (const auto& [position, label] : scale.ticks())
    axis->append(asRichText(QFontMetricsF(chartFont()).elidedText(label, Qt::ElideMiddle, room)) +
                     u"<!--%1-->"_s.arg(++serial),
                 position);
  axis->setLabelsColor(theme().muted);
  axis->setLinePenColor(theme().border);
  axis->setGridLineColor(theme().grid);
}

// Series are reused and replaced whole, as Qt Charts signals each appended point.
void ChartView::updateLines() {
  size_t used = 0;
  for (const Series& series : data_.series) {
    const QPen pen = linePen(series, theme());
    if (pen.style() == Qt::NoPen) continue;
    if (used == lines_.size()) {
      chart_->addSeries(lines_.emplace_back(new QLineSeries));
      lines_.back()->attachAxis(xAxis_);
      lines_.back()->attachAxis(yAxis_);
    }
    QList<QPointF> positions;
    for (const ChartPoint& point : series.points) {
      if (shows(point)) positions.push_back({xScale_.position(point.x), yScale_.position(point.y)});
    }
    lines_[used]->setPen(pen);
    lines_[used++]->replace(positions);
  }
  for (; lines_.size() > used; lines_.pop_back()) {
    chart_->removeSeries(lines_.back());
    delete lines_.back();
  }
}

QPointF ChartView::placeOf(const ChartPoint& point) const {
  const auto share = [](const AxisScale& scale, double value) {
    return (scale.position(value) - scale.least()) / (scale.most() - scale.least());
  };
  return {plot_.left() + share(xScale_, point.x) * plot_.width(),
          plot_.bottom() - share(yScale_, point.y) * plot_.height()};
}

QSizeF ChartView::unitSize() const {
  return {plot_.width() / (xScale_.most() - xScale_.least()),
          plot_.height() / (yScale_.most() - yScale_.least())};
}

void ChartView::drawForeground(QPainter* painter, const QRectF& /*exposed*/) {
  drawTitles(*painter);
  legend_.draw(*painter, {kMargin, kMargin + kTextHeight + 2}, theme());
  for (const Series& series : data_.series) drawSeries(*painter, series);
  painter->setBrush(Qt::NoBrush);
  if (pointedOut_ != nullptr) {
    painter->setPen(QPen(theme().accent, 2));
    painter->drawEllipse(placeOf(*pointedOut_), 7, 7);
  }
  painter->setPen(hasFocus() ? theme().accent : theme().border);
  if (fixedTheme_ == nullptr) painter->drawRect(sceneRect().adjusted(0.5, 0.5, -0.5, -0.5));
}

void ChartView::drawSeries(QPainter& painter, const Series& series) const {
  const QColor color = theme().seriesColor(series.color);
  const QSizeF unit = unitSize();
  const double barWidth = std::min(40.0, series.barWidth * unit.width());
  for (const ChartPoint& point : series.points) {
    if (!shows(point)) continue;
    const QPointF place = placeOf(point);
    if (series.style == Series::Style::Bars) {
      painter.fillRect(QRectF(place.x() - barWidth / 2, place.y(), barWidth, plot_.bottom() - place.y()),
                       color);
    }
    if (series.style == Series::Style::Cells) {
      const QRectF cell(place - QPointF(unit.width(), unit.height()) / 2, unit);
      drawCell(painter, cell, series.color, theme());
      drawCellLabel(painter, cell, toQt(point.label), series.color);
    } else if (hasRows()) {
      drawInRow(painter, point, series);
    } else if (point.low != point.high && yScale_.shows(point.low)) {
      drawInterval(painter, placeOf({point.x, point.low}), placeOf({point.x, point.high}),
                   series.style == Series::Style::Bars ? theme().text : color);
    }
    drawMarker(painter, place, series, theme());
    if (series.style != Series::Style::Bars) continue;
    const double top = placeOf({point.x, std::max(point.y, point.high)}).y();
    painter.setPen(theme().text);
    // On top of a long interval, the label would be taken for the interval's end.
    if (place.y() - top > 2 * kTextHeight) {
      drawLine(painter, {place.x() + 4, place.y() - kTextHeight, unit.width() / 2, kTextHeight},
               Qt::AlignLeft, point.label);
    } else {
      drawLine(painter, {place.x() - unit.width() / 2, top - kTextHeight, unit.width(), kTextHeight},
               Qt::AlignHCenter, point.label);
    }
  }
}

// The label stands on the side of the interval that has more room.
void ChartView::drawInRow(QPainter& painter, const ChartPoint& point, const Series& series) const {
  constexpr double kGap = 10;
  if (series.style == Series::Style::Guide) return;
  const bool hasInterval = point.low != point.high && xScale_.shows(point.low);
  const QPointF left = placeOf({hasInterval ? point.low : point.x, point.y});
  const QPointF right = placeOf({hasInterval ? point.high : point.x, point.y});
  painter.setPen(theme().grid);
  painter.drawLine(QPointF(plot_.left(), left.y()), QPointF(plot_.right(), left.y()));
  if (hasInterval) drawInterval(painter, left, right, theme().seriesColor(series.color));
  if (point.label.empty()) return;
  const QSizeF size = QFontMetricsF(painter.font()).size(0, toQt(point.label)) + QSizeF(4, 0);
  const bool isOnRight = plot_.right() - right.x() > left.x() - plot_.left();
  const QRectF place(
      {isOnRight ? right.x() + kGap : left.x() - kGap - size.width(), left.y() - size.height() / 2}, size);
  painter.fillRect(place, theme().surface);
  painter.setPen(theme().text);
  painter.drawText(place, Qt::AlignCenter, toQt(point.label));
}

void ChartView::drawTitles(QPainter& painter) const {
  painter.setPen(theme().text);
  painter.setFont(chartFont(13, QFont::DemiBold));
  drawLine(painter, {kMargin, kMargin - 2, sceneRect().width() - 2 * kMargin, kTextHeight}, Qt::AlignLeft,
           data_.title);
  painter.setPen(theme().muted);
  painter.setFont(chartFont());
  if (data_.series.empty()) return painter.drawText(sceneRect(), Qt::AlignCenter, tr("Nothing to show yet"));
  drawLine(painter, {plot_.left(), plot_.bottom() + kTextHeight + 4, plot_.width(), kTextHeight},
           Qt::AlignHCenter, data_.x.title);
  if (hasRows()) {
    const double top = placeOf({0, static_cast<double>(data_.y.categories.size()) - 0.5}).y();
    return drawRowNames(painter,
                        QRectF(QPointF(kMargin, top), QPointF(plot_.left() - 6, placeOf({0, -0.5}).y())),
                        data_.y.categories, theme());
  }
  painter.save();
  painter.translate(kMargin - 4, plot_.bottom() + kTextHeight);
  painter.rotate(-90);
  drawLine(painter, {0, 0, plot_.height() + kTextHeight, kTextHeight}, Qt::AlignHCenter, data_.y.title);
  painter.restore();
}

const ChartPoint* ChartView::pointAt(QPointF place) const {
  const ChartPoint* nearest = nullptr;
  constexpr double kReach = 14;
  double reach = kReach;
  for (const Series& series : data_.series) {
    for (const ChartPoint& point : series.points) {
      if (point.tip.empty() || !shows(point)) continue;
      QPointF offset = place - placeOf(point);
      if (series.style == Series::Style::Bars && offset.y() > 0 && place.y() < plot_.bottom()) offset.setY(0);
      if (series.style == Series::Style::Cells && std::abs(offset.y()) < unitSize().height() / 2)
        offset = {offset.x() / unitSize().width() * 2 * kReach, 0};
      if (const double distance = std::hypot(offset.x(), offset.y()); distance < reach) {
        reach = distance;
        nearest = &point;
      }
    }
  }
  return nearest;
}

void ChartView::pointOut(const ChartPoint* point) {
  if (std::exchange(pointedOut_, point) == point) return;
  viewport()->setCursor(point != nullptr && point->sample ? Qt::PointingHandCursor : Qt::ArrowCursor);
  viewport()->update();
  if (point == nullptr) return QToolTip::hideText();
  setAccessibleDescription(toQt(point->tip));
  QToolTip::showText(viewport()->mapToGlobal(placeOf(*point).toPoint()), asRichText(toQt(point->tip)), this);
}

void ChartView::mouseMoveEvent(QMouseEvent* event) {
  pointOut(pointAt(event->position()));
}

void ChartView::mousePressEvent(QMouseEvent* event) {
  const ChartPoint* point = pointAt(event->position());
  if (event->button() == Qt::LeftButton && point != nullptr && point->sample)
    Q_EMIT samplePicked(*point->sample);
}

void ChartView::focusInEvent(QFocusEvent* /*event*/) {
  viewport()->update();
}

void ChartView::focusOutEvent(QFocusEvent* /*event*/) {
  viewport()->update();
}

void ChartView::leaveEvent(QEvent* /*event*/) {
  pointOut(nullptr);
}

void ChartView::keyPressEvent(QKeyEvent* event) {
  std::vector<const ChartPoint*> points;
  for (const Series& series : data_.series) {
    for (const ChartPoint& point : series.points) {
      if (!point.tip.empty() && shows(point)) points.push_back(&point);
    }
  }
  const auto current = std::ranges::find(points, pointedOut_);
  if (event->key() == Qt::Key_Right && !points.empty()) {
    pointOut(points.end() - current > 1 ? current[1] : points.front());
  } else if (event->key() == Qt::Key_Left && !points.empty()) {
    pointOut(current == points.begin() ? points.back() : current[-1]);
  } else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && pointedOut_ != nullptr &&
             pointedOut_->sample) {
    Q_EMIT samplePicked(*pointedOut_->sample);
  } else {
    event->ignore();
  }
}

void ChartView::resizeEvent(QResizeEvent* event) {
  QGraphicsView::resizeEvent(event);
  if (isVisible()) layOut(viewport()->size());
}

void ChartView::showEvent(QShowEvent* event) {
  QGraphicsView::showEvent(event);
  layOut(viewport()->size());
}

void ChartView::changeEvent(QEvent* event) {
  QGraphicsView::changeEvent(event);
  if (event->type() == QEvent::StyleChange && isVisible()) layOut(viewport()->size());
}

}  // namespace limno
