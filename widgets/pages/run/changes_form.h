#pragma once

#include <QWidget>

#include "measure/plan.h"
#include "support/controls.h"

namespace limno {

// The fields of a plan that only the changes suite has.
class ChangesForm : public QWidget {
  Q_OBJECT

 public:
  ChangesForm();

  void setPlan(const Plan& plan);
  // Throws InputError, naming the field, for one that can't be read.
  void fillIn(Plan& plan) const;

 private:
  void showWhatApplies();

  PlanData data_;
  QFormLayout* table_;
  QFormLayout* capture_;
  QLineEdit* source_ = makeLineEdit(tr("File or folder"), "changesSource");
  QLineEdit* key_ = makeLineEdit(tr("Key"), "changesKey");
  QLineEdit* rows_ = makeLineEdit(tr("Rows"), "changesRows");
  QSpinBox* columns_ =
      makeSpin(tr("Columns"), "changesColumns", kFewestGeneratedColumns, kMostGeneratedColumns);
  QLineEdit* updates_ = makeLineEdit(tr("Updates (%)"), "updates");
  QLineEdit* deletes_ = makeLineEdit(tr("Deletes (%)"), "deletes");
  QCheckBox* wholeRows_ = makeCheck(tr("Whole rows"), "wholeRows");
  QCheckBox* fewColumns_ = makeCheck(tr("A few columns"), "fewColumns");
  QSpinBox* rounds_ = makeSpin(tr("Rounds"), "rounds", 1, kMostCaptureRounds);
  QLineEdit* changed_ = makeLineEdit(tr("Keys a round (%)"), "changedKeys");
  QSpinBox* inserted_ = makeSpin(tr("Of those, new (%)"), "insertedKeys", 0, 100);
  QSpinBox* deleted_ = makeSpin(tr("Deleted (%)"), "deletedKeys", 0, 100);
  QSpinBox* hot_ = makeSpin(tr("Hot (%)"), "hotKeys", 0, 100);
  QSpinBox* hotChanges_ = makeSpin(tr("Changes a hot key"), "hotChanges", 1, kMostHotChanges);
  QSpinBox* lookups_ = makeSpin(tr("Look-ups a round"), "lookups", 0, kMostLookups);
  QSpinBox* wideColumns_ =
      makeSpin(tr("Columns, if wide"), "wideColumns", kFewestGeneratedColumns, kMostGeneratedColumns);
  QLineEdit* fewNames_ = makeLineEdit(tr("The few columns"), "fewColumnNames");
};

}  // namespace limno
