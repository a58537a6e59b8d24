#pragma once

#include <QWidget>

#include "search/ease/answer_view.h"

namespace limno {

// The picture shows one answer's nodes and links, a node to a line, and stresses the matched keywords.
class AnswerPicture : public QWidget {
  Q_OBJECT

 public:
  AnswerPicture(int rank, AnswerView view);

 protected:
  void paintEvent(QPaintEvent* event) override;
  bool event(QEvent* event) override;

 private:
  double lineHeight() const { return fontMetrics().height() + 7; }
  QPointF placeOf(size_t node) const;
  void drawLinks(QPainter& painter) const;
  void drawNode(QPainter& painter, size_t place) const;
  void drawLabel(QPainter& painter, QPointF start, const AnswerView::Node& node) const;

  QString heading_;
  QString foldNote_;
  AnswerView view_;
};

}  // namespace limno
