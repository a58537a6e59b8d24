#pragma once

#include <QWidget>

#include "support/controls.h"

namespace limno {

// Shows a message on one line, and offers the rest if that is not all of it.
class MessageLine : public QWidget {
  Q_OBJECT

 public:
  explicit MessageLine(const char* name, Role role = Role::Danger);

  void setText(const QString& text);
  void setText(const QString& text, Role role);
  QString text() const;

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  void offerDetails();

  QLabel* label_;
  QPushButton* details_;
};

}  // namespace limno
