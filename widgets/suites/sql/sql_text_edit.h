#pragma once

#include <QPlainTextEdit>

#include "suites/sql/editing/error_place.h"

class QCompleter;
class QStringListModel;

namespace limno {

// Edits SQL, with colors, completion and a mark for an error.
class SqlTextEdit : public QPlainTextEdit {
  Q_OBJECT

 public:
  SqlTextEdit();

  // Sends no edited().
  void setSql(const std::string& sql);
  std::string sql() const;
  // These are offered beside SQL's own words.
  void setNames(QStringList names);
  // The mark goes with the next change.
  void markError(TextSpan span);

 Q_SIGNALS:
  void edited();

 protected:
  void keyPressEvent(QKeyEvent* event) override;

 private:
  QString wordBeforeCursor() const;
  void offerCompletions(bool isAskedFor);

  QStringListModel* words_;
  QCompleter* completer_;
  bool isShowing_ = false;
};

}  // namespace limno
