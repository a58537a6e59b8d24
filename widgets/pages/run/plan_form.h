#pragma once

#include <QWidget>

#include <map>

#include "pages/queries/query_config_form.h"
#include "pages/run/setup_list.h"
#include "pages/run/suite_form.h"
#include "session/session.h"
#include "suites/keyword/keys.h"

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
  // Throws InputError for a field that can't be read.
  Plan plan() const;
  // Likewise, but it can't fail: such fields keep what the last setPlan() gave them.
  Plan planSoFar() const;

 Q_SIGNALS:
  void changed();
  // These two come from the user, not from setPlan().
  void edited();
  void dataChosen();

 private:
  QLayout* layOut();
  void showSuite();
  void turnToSuite(const std::string& suite);
  void setAside();
  void setCommonFields(const Plan& plan);
  void setKeywordFields(const Plan& plan);
  void listData(const PlanData& chosen);
  void listOwnQueries(const QVariant& chosen);

  Session& session_;
  Plan base_;
  std::map<std::string, Plan> setAside_;  // by suite, to come back to
  std::vector<std::pair<QFormLayout*, int>> keywordRows_;
  QWidget* keywordQueries_ = nullptr;
  std::vector<PlanData> dataChoices_;

  std::vector<QCheckBox*> tasks_;
  SetupList* setups_ = new SetupList;
  QLineEdit* name_ = makeLineEdit(tr("Plan name"), "planName");
  QComboBox* suite_ = makeCombo(tr("Suite"), "suite");
  std::map<std::string, SuiteForm*> suiteForms_;
  QComboBox* data_ = makeCombo(tr("Data"), "planData");
  QLineEdit* scales_ = makeLineEdit(tr("Scales"), "scales");
  QueryConfigForm* config_ = new QueryConfigForm;
  QComboBox* ownQueries_ = makeCombo(tr("Your queries"), "ownQueries");
  QCheckBox* drawEach_ = makeCheck(tr("Draw anew at each scale"), "drawEach");
  QSpinBox* radius_ = makeSpin(tr("Radius"), "radius", 0, kLargestRadius, tr("As suits the data"));
  QCheckBox* forceRadius_ = makeCheck(tr("Even if it is costly"), "forceRadius");
  QSpinBox* top_ = makeSpin(tr("Answers a query"), "top", 1, kLargestTop);
  QCheckBox* all_ = makeCheck(tr("With every keyword"), "all");
  QLineEdit* threads_ = makeLineEdit(tr("Threads"), "threads");
  QLineEdit* clients_ = makeLineEdit(tr("Concurrent clients"), "clients");
  QSpinBox* warmups_ = makeSpin(tr("Warm-ups"), "warmups", 0, kMostRepetitions);
  QSpinBox* repetitions_ = makeSpin(tr("Repetitions"), "repetitions", 1, kMostRepetitions);
  QDoubleSpinBox* timeout_;
  QLineEdit* seed_ = makeLineEdit(tr("Seed"), "planSeed");
};

}  // namespace limno
