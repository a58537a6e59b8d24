#pragma once

#include <QWidget>

#include <map>

#include "pages/run/setup_list.h"
#include "pages/run/suite_form.h"

class QDoubleSpinBox;

namespace limno {

// Edits a plan. What it has no field for, such as the timeout for loading, passes through unchanged.
class PlanForm : public QWidget {
  Q_OBJECT

 public:
  explicit PlanForm(Session& session);

  // A plan of another suite that is on show is set aside, and comes back when the user turns to its suite.
  void setPlan(const Plan& plan);
  const std::string& suite() const { return base_.suite; }
  QString suiteTitle() const;
  void turnToSuite(const std::string& suite);
  void showAllSettings(bool all);
  // Returns that suite's plan so far, if it has had one.
  std::optional<Plan> draftOf(const std::string& suite) const;
  // Throws InputError for a field that can't be read.
  Plan plan() const;
  // This one can't fail. What can't be read keeps the value that the last setPlan() gave it.
  Plan planSoFar() const;

 Q_SIGNALS:
  void changed();
  // These come from the user, not from setPlan().
  void edited();
  void dataChosen();
  void queryEditorWanted();

 protected:
  bool event(QEvent* event) override;
  bool eventFilter(QObject* viewport, QEvent* event) override;

 private:
  void arrangeColumns();
  QLayout* layOut();
  void showSuite();
  void setCommonFields(const Plan& plan);
  void fillIn(Plan& plan) const;

  Plan base_;
  std::map<std::string, Plan> setAside_;  // by suite, to come back to
  std::map<std::string, SuiteForm*> suiteForms_;
  std::vector<std::tuple<std::string, QFormLayout*, int>> suiteRows_;  // in the common sections
  KeyFields fields_;
  SetupList* setups_ = new SetupList;
  QComboBox* suite_ = makeCombo(tr("Suite"), "suite");
  QLineEdit* threads_ = makeLineEdit(tr("Threads"), "threads");
  QDoubleSpinBox* timeout_;
  QLineEdit* seed_ = makeLineEdit(tr("Seed"), "planSeed");
};

}  // namespace limno
