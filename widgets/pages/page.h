#pragma once

#include <QStackedWidget>

#include "session/session.h"
#include "support/controls.h"

namespace limno {

// A page has a title and tools, above either its content or a note on what to do next.
class Page : public QWidget {
  Q_OBJECT

 public:
  const QString& title() const { return title_; }

 protected:
  // A page with no title is a part of another.
  Page(Session& session, const QString& title);

  Session& session() const { return session_; }
  void setTools(std::initializer_list<LayoutItem> tools);
  void setContent(QLayout* content);
  // The note and its buttons stand in for the content while there is nothing to show.
  void setEmptyNote(const QString& heading, const QString& advice, std::initializer_list<QWidget*> buttons);
  void showEmptyNote(bool empty);
  // A page of runs must not claim that there are none when they can't be read.
  void showNoteOnRuns(bool empty);
  // Its failures are shown to the user.
  Loader* makeLoader();
  QPushButton* makePageButton(const QString& text, const char* name, PageId target, Role role = Role::Body);

 private:
  Session& session_;
  QString title_;
  QBoxLayout* header_;
  QStackedWidget* body_ = new QStackedWidget;
  QWidget* tools_ = nullptr;
  QWidget* content_ = nullptr;
  QWidget* emptyNote_ = nullptr;
  QLabel* historyProblem_ = nullptr;
};

}  // namespace limno
