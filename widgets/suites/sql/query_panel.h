#pragma once

#include <QScrollArea>

#include "report/analysis.h"
#include "session/session.h"
#include "support/controls.h"

namespace limno {

// This panel shows one query of a run: its SQL, and what each set-up made of it, side by side.
class QueryPanel : public QWidget {
  Q_OBJECT

 public:
  explicit QueryPanel(Session& session);

  // Starts with the query that has a problem, or else the slowest.
  void setRun(std::shared_ptr<const Analysis> run);
  // Returns false if the run has no such query.
  bool showQuery(double scale, const std::string& query);

 private:
  void listQueries();
  void load();
  void tryLayout(const std::string& setup, const std::string& lines);

  Session& session_;
  std::shared_ptr<const Analysis> run_;
  QComboBox* queries_ = makeCombo(tr("Query"), "detailQuery");
  QComboBox* scales_ = makeCombo(tr("Scale"), "detailScale");
  QWidget* scaleChoice_;
  QPlainTextEdit* sql_ = makePlanView("detailSql");
  QScrollArea* cards_ = new QScrollArea;
  Loader loader_;
};

}  // namespace limno
