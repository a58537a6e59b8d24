#pragma once

#include "pages/run/suite_form.h"
#include "suites/sql/keys.h"

namespace limno {

// The fields of a plan that only the sql suite has. A table's own files and column types pass through
// unchanged.
class SqlForm : public SuiteForm {
  Q_OBJECT

 public:
  SqlForm();

  void setPlan(const Plan& plan) override;
  void fillIn(Plan& plan) const override;

 private:
  QLayout* withFolderButton(QLineEdit* field, const char* buttonName);
  void showWorkload();
  void editQueries();
  std::vector<double> scales() const;
  std::vector<TableSource> tables() const;

  Plan base_;
  QFormLayout* tableFields_;
  QComboBox* workload_ = makeCombo(tr("Workload"), "workload");
  QLineEdit* source_ = makeLineEdit(tr("Files"), "tableFiles");
  QLineEdit* scales_ = makeLineEdit(tr("Scale factors"), "scaleFactors");
  QLineEdit* keys_ = makeLineEdit(tr("Keys"), "tableKeys");
  QSpinBox* buckets_ = makeSpin(tr("Buckets"), "planBuckets", 0, kMostBuckets, tr("None"));
  QLineEdit* folder_ = makeLineEdit(tr("Folder"), "queryFolder");
  QLineEdit* only_ = makeLineEdit(tr("Only these"), "onlyQueries");
  QLineEdit* tolerance_ = makeLineEdit(tr("Tolerance"), "tolerance");
};

}  // namespace limno
