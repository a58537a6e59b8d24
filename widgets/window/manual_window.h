#pragma once

#include <QDialog>
#include <QTextBrowser>

namespace limno {

// This window shows the manual, which is compiled in, so that it needs no network and no installed files.
class ManualWindow : public QDialog {
  Q_OBJECT

 public:
  explicit ManualWindow(QWidget* parent);

  // The address is relative to the folder of the README, as in "docs/window.md#run".
  void showPage(const QString& address);

 private:
  void follow(const QUrl& link);
  void display(const QUrl& page);

  QTextBrowser* browser_;
  QPushButton* back_;
  QList<QUrl> visited_;
};

}  // namespace limno
