#pragma once

#include <QWidget>

#include "models/grid_view.h"
#include "suites/keyword/query_model.h"

class QPushButton;

namespace limno {

// The editor is the table of queries with its buttons and keys.
class QueryEditor : public QWidget {
  Q_OBJECT

 public:
  QueryEditor();

  QueryModel& model() { return *model_; }
  void addRow();

 Q_SIGNALS:
  void tryWanted(const std::string& text);

 private:
  QPushButton* makeKeyButton(const QString& text, const char* name, const QList<QKeySequence>& keys,
                             const std::function<void()>& action);
  int currentRow() const { return view_->currentIndex().row(); }
  void goTo(int row);
  void removeSelected();
  void moveCurrent(int step);
  void tryCurrent();

  QueryModel* model_ = new QueryModel;
  GridView* view_ = new GridView(model_, tr("Queries"), "queries");
};

}  // namespace limno
