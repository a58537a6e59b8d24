#pragma once

#include "models/table_view.h"
#include "pages/page.h"
#include "report/engine_tables.h"

class QPlainTextEdit;

namespace limno {

// Which engines are ready and why not, with their SQL and the means to install them.
class EnginesPage : public Page {
  Q_OBJECT

 public:
  explicit EnginesPage(Session& session);

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  void refresh();
  void showChosen();
  void install();
  void saveSql();
  std::string chosenName() const;
  std::string chosenSql() const;

  TableView* table_ = new TableView(tr("Engines"), "engines");
  QLineEdit* version_ = makeLineEdit(tr("Version"), "engineVersion");
  QPushButton* install_;
  QPushButton* saveSql_;
  QPlainTextEdit* sql_;
  Loader* loader_ = makeLoader();
};

}  // namespace limno
