#pragma once

#include <QTabBar>

#include "suites/keyword/keyword_page.h"

namespace limno {

class SqlPage;

// This page has the editor for SQL and the one for keywords, and turns to the one that suits a dataset.
class QueriesPage : public Page {
  Q_OBJECT

 public:
  explicit QueriesPage(Session& session);

  // This is the keyword editor's. A text field has its own.
  QUndoStack& undoStack() { return keywords_->undoStack(); }
  void showKeywords() { turnTo(keywords_); }

  bool isSaved() const;
  void saveNow();
  // Calls back once one editor's changes are saved or, if they can't be, once the user has discarded them.
  void saveOrAsk(const Continuation& then);

 private:
  void turnTo(Page* editor);
  void turnToSuit(const std::string& dataset);

  SqlPage* sql_;
  KeywordPage* keywords_;
  QTabBar* kinds_ = new QTabBar;
  QStackedWidget* editors_ = new QStackedWidget;
};

}  // namespace limno
