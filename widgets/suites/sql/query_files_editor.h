#pragma once

#include <QListWidget>

#include "suites/sql/editing/console.h"
#include "suites/sql/query_folder_model.h"
#include "suites/sql/sql_text_edit.h"
#include "support/controls.h"
#include "support/message_line.h"

namespace limno {

// Edits one query of a folder at a time, in its general text or in that for one engine. The page lays out its
// list apart from it.
class QueryFilesEditor : public QWidget {
  Q_OBJECT

 public:
  // `tools` stand beside the choice of the dialect.
  QueryFilesEditor(QueryFolderModel& model, QLayout* tools);

  QWidget* listPane() const { return listPane_; }
  SqlTextEdit& text() const { return *text_; }
  std::string query() const;
  // Returns the engine whose text is on show, or an empty text for the general one.
  std::string dialect() const { return chosenKey(dialects_); }
  void addQuery();
  // Turns to the file that has failed, and marks the place.
  void showError(const ConsoleAnswer& answer);

 Q_SIGNALS:
  void queryChanged();

 private:
  std::string file() const;
  void listQueries();
  void showQuery();
  void showText();
  void showState();
  void takeText();
  void rename();
  void remove();

  QueryFolderModel& model_;
  QListWidget* list_ = new QListWidget;
  QWidget* listPane_ = nullptr;
  QComboBox* dialects_ = makeCombo(tr("Text for"), "sqlDialect");
  SqlTextEdit* text_ = new SqlTextEdit;
  MessageLine* note_ = new MessageLine("sqlProblem");
  QPushButton* rename_;
  QPushButton* remove_;
  std::string wanted_;  // the query to choose when the list is next filled
};

}  // namespace limno
