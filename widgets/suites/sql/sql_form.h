#pragma once

#include "pages/run/data_combo.h"
#include "pages/run/suite_form.h"
#include "suites/sql/keys.h"

namespace limno {

// This form has the sql suite's fields. A table's own files and column types pass through unchanged.
class SqlForm : public SuiteForm {
  Q_OBJECT

 public:
  explicit SqlForm(Session& session);

  void setPlan(Plan plan) override;
  void fillIn(Plan& plan) const override;

 private:
  QWidget* addWithFolderButton(QFormLayout* form, const std::string& key, const char* buttonName);
  void showWorkload();
  void editQueries();
  std::vector<TableSource> tables() const;

  Session& session_;
  std::vector<TableSource> tables_;
  QFormLayout* tableFields_;
  DataCombo* data_;
  QWidget* sourceRow_ = nullptr;
  QLineEdit* keys_ = makeLineEdit(tr("Keys"), "tableKeys");
};

}  // namespace limno
