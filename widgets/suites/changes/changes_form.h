#pragma once

#include "pages/run/data_combo.h"
#include "pages/run/suite_form.h"

namespace limno {

// Lays out the changes suite's fields, and shows only those that apply.
class ChangesForm : public SuiteForm {
  Q_OBJECT

 public:
  explicit ChangesForm(Session& session);

  void setPlan(Plan plan) override;
  void fillIn(Plan& plan) const override;

 private:
  void showWhatApplies();

  QFormLayout* table_;
  QFormLayout* capture_;
  QFormLayout* mix_;
  DataCombo* data_;
  QWidget* sourceRow_ = nullptr;
  QCheckBox* wholeRows_ = makeCheck(tr("Whole rows"), "wholeRows");
  QCheckBox* fewColumns_ = makeCheck(tr("A few columns"), "fewColumns");
};

}  // namespace limno
