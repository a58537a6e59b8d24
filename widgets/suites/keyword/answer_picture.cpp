#include "suites/keyword/answer_picture.h"

#include <QHelpEvent>
#include <QPainter>
#include <QPainterPath>
#include <QRegularExpression>
#include <QTextLayout>
#include <QToolTip>

#include "base/phrase.h"
#include "base/units.h"
#include "support/text.h"
#include "support/theme.h"
#include "text/keywords.h"
#include "text/strings.h"

namespace limno {
namespace {

constexpr double kMargin = 12;
constexpr double kIndent = 30;
constexpr double kArcRoom = 16;

// Returns the stretches of a text that give one of these keywords, and the keywords that no stretch gives.
std::pair<QList<QTextLayout::FormatRange>, std::vector<std::string>> findStress(
    const QString& text, const std::vector<std::string>& keywords) {
  static const QRegularExpression kWord(u"\\p{Han}|((?!\\p{Han})[\\p{L}\\p{N}\\p{M}])+"_s);
  QTextCharFormat stress;
  stress.setFontWeight(QFont::Bold);
  stress.setBackground(currentTheme().accentTint);
  QList<QTextLayout::FormatRange> ranges;
  std::vector<std::string> missing = keywords;
  for (const QRegularExpressionMatch& word : kWord.globalMatch(text)) {
    for (const std::string& keyword : cutKeywords(word.captured().toStdString())) {
      if (std::ranges::find(keywords, keyword) == keywords.end()) continue;
      ranges.push_back(
          {static_cast<int>(word.capturedStart()), static_cast<int>(word.capturedLength()), stress});
      std::erase(missing, keyword);
    }
  }
  return {ranges, missing};
}

QString wholeText(const AnswerView::Node& node) {
  return toQt(fmt::format("{} #{}: {}{}", node.kind, node.id, node.label,
                          node.matched.empty() ? "" : " [" + joined(node.matched, " ") + "]"));
}

}  // namespace

AnswerPicture::AnswerPicture(int rank, AnswerView view) : view_(std::move(view)) {
  heading_ = tr("%1. Score %2, around %3")
                 .arg(QString::number(rank), toQt(formatNumber(view_.score)), toQt(view_.centerLabel));
  if (view_.foldedNodes > 0) {
    foldNote_ = tr("Folded away: %1 nodes, %2 of them with a keyword")
                    .arg(toQt(formatCount(view_.foldedNodes)), toQt(formatCount(view_.foldedMatches)));
  }
  setAccessibleName(heading_);
  QStringList lines;
  for (const AnswerView::Node& node : view_.nodes) lines << wholeText(node);
  setAccessibleDescription(lines.join(u'\n'));
  setFixedHeight(static_cast<int>(placeOf(view_.nodes.size() - 1).y() +
                                  lineHeight() * (foldNote_.isEmpty() ? 0.5 : 1.5) + kMargin / 2));
}

QPointF AnswerPicture::placeOf(size_t node) const {
  return {kMargin + kArcRoom + kIndent * static_cast<double>(view_.nodes[node].depth),
          kMargin / 2 + lineHeight() * (static_cast<double>(node) + 1.5)};
}

void AnswerPicture::paintEvent(QPaintEvent* /*event*/) {
  const Theme& theme = currentTheme();
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(theme.border);
  painter.setBrush(theme.surface);
  painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
  drawLinks(painter);
  for (size_t place = 0; place < view_.nodes.size(); ++place) drawNode(painter, place);

  const auto drawLine = [&](double top, const QString& text) {
    const QRectF line(kMargin, top, width() - 2 * kMargin, lineHeight());
    painter.drawText(line, Qt::AlignVCenter,
                     QFontMetricsF(painter.font()).elidedText(text, Qt::ElideRight, line.width()));
  };
  painter.setPen(theme.muted);
  drawLine(height() - lineHeight() - kMargin / 2, foldNote_);
  QFont bold = font();
  bold.setWeight(QFont::DemiBold);
  painter.setFont(bold);
  painter.setPen(theme.text);
  drawLine(kMargin / 2, heading_);
}

void AnswerPicture::drawLinks(QPainter& painter) const {
  for (size_t place = 0; place < view_.nodes.size(); ++place) {
    const AnswerView::Node& node = view_.nodes[place];
    const QPointF here = placeOf(place);
    if (node.parent) {
      const QPointF parent = placeOf(*node.parent);
      QPainterPath branch(parent);
      branch.lineTo(parent.x(), here.y() - lineHeight() * 0.7);
      branch.quadTo({parent.x(), here.y()}, here);
      painter.strokePath(branch, QPen(currentTheme().muted, 1.2));
    }
    // These close the cycles. They swing out to the left, clear of the labels.
    for (const size_t other : node.otherLinks) {
      const QPointF there = placeOf(other);
      const double left = std::min(here.x(), there.x()) - kArcRoom * 1.3;
      QPainterPath arc(there);
      arc.cubicTo({left, there.y()}, {left, here.y() - lineHeight() / 2}, here);
      painter.strokePath(arc, QPen(currentTheme().series[1], 1.1));
    }
  }
}

void AnswerPicture::drawNode(QPainter& painter, size_t place) const {
  const Theme& theme = currentTheme();
  const AnswerView::Node& node = view_.nodes[place];
  const QPointF center = placeOf(place);
  painter.setPen(QPen(node.matched.empty() ? theme.muted : theme.accent, 1.5));
  painter.setBrush(node.matched.empty() ? theme.surface : theme.accent);
  if (node.kind == view_.centerKind) {
    painter.drawEllipse(center, 5, 5);
  } else {
    painter.drawRect(QRectF(center - QPointF(4.5, 4.5), QSizeF(9, 9)));
  }
  const QPointF start(center.x() + 12, center.y() - fontMetrics().height() / 2.0);
  painter.setPen(theme.muted);
  painter.drawText(start + QPointF(0, fontMetrics().ascent()), toQt(node.kind));
  drawLabel(painter, start + QPointF(fontMetrics().horizontalAdvance(toQt(node.kind)) + 6, 0), node);
}

// A matched keyword that the label doesn't show, or that was cut off, is added at its end.
void AnswerPicture::drawLabel(QPainter& painter, QPointF start, const AnswerView::Node& node) const {
  const double room = width() - kMargin - start.x();
  QTextLayout layout({}, font());
  for (double labelRoom = room;; labelRoom -= 16) {
    QString text =
        QFontMetricsF(font()).elidedText(toQt(node.label), Qt::ElideRight, std::max(0.0, labelRoom));
    const QString shownWords = text.endsWith(u'…') ? text.section(u' ', 0, -2) : text;
    for (const std::string& keyword : findStress(shownWords, node.matched).second)
      text += u" +"_s + toQt(keyword);
    layout.setText(text);
    layout.setFormats(findStress(text, node.matched).first);
    layout.beginLayout();
    layout.createLine().setNumColumns(static_cast<int>(text.size()));
    layout.endLayout();
    if (layout.lineAt(0).naturalTextWidth() <= room || labelRoom <= 0) break;
  }
  painter.setPen(currentTheme().text);
  layout.draw(&painter, start);
}

bool AnswerPicture::event(QEvent* event) {
  if (event->type() != QEvent::ToolTip) return QWidget::event(event);
  const auto* help = static_cast<QHelpEvent*>(event);
  QString text;
  for (size_t place = 0; place < view_.nodes.size(); ++place) {
    if (std::abs(placeOf(place).y() - help->y()) < lineHeight() / 2)
      text = u"<p>%1</p>"_s.arg(wholeText(view_.nodes[place]).toHtmlEscaped());
  }
  QToolTip::showText(help->globalPos(), text, this);
  return true;
}

}  // namespace limno
