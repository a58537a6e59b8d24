#include "support/message_line.h"

#include <QPainter>

#include "support/dialogs.h"
#include "support/text.h"

namespace limno {
namespace {

// Its text stays whole, for a screen reader.
class ElidedLabel : public QLabel {
 public:
  QSize sizeHint() const override { return {1, fontMetrics().height()}; }
  QSize minimumSizeHint() const override { return sizeHint(); }

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter(this).drawText(rect(), Qt::AlignVCenter,
                            fontMetrics().elidedText(text().section(u'\n', 0, 0), Qt::ElideRight, width()));
  }
};

}  // namespace

MessageLine::MessageLine(const char* name, Role role)
    : label_(new ElidedLabel),
      details_(makeButton(tr("Details…"), (std::string(name) + "Details").c_str(),
                          [this] { showText(window(), tr("Details"), text()); })) {
  label_->setObjectName(name);
  label_->setTextFormat(Qt::PlainText);
  setRole(label_, role);
  setLayout(row({Grow{label_}, details_}));
  details_->hide();
}

void MessageLine::setText(const QString& text) {
  label_->setText(text);
  offerDetails();
}

void MessageLine::setText(const QString& text, Role role) {
  setRole(label_, role);
  setText(text);
}

QString MessageLine::text() const {
  return label_->text();
}

void MessageLine::resizeEvent(QResizeEvent* /*event*/) {
  offerDetails();
}

void MessageLine::offerDetails() {
  details_->setVisible(text().contains(u'\n') || label_->fontMetrics().horizontalAdvance(text()) > width());
}

}  // namespace limno
