#pragma once

#include "pages/run/suite_form.h"
#include "suites/keyword/keys.h"
#include "suites/keyword/query_config_form.h"

namespace limno {

// This form offers the workspace's datasets and query sets beside the keyword suite's fields.
class KeywordForm : public SuiteForm {
  Q_OBJECT

 public:
  explicit KeywordForm(Session& session);

  void addRowsTo(CommonSection section, QFormLayout* form) override;
  void setPlan(Plan plan) override;
  void fillIn(Plan& plan) const override;

 private:
  void listData(const PlanData& chosen);
  void listOwnQueries(const QVariant& chosen);

  Session& session_;
  std::vector<PlanData> dataChoices_;
  std::string queryFile_;
  std::vector<QCheckBox*> tasks_;
  QComboBox* data_ = makeCombo(tr("Data"), "planData");
  QueryConfigForm* groups_ = new QueryConfigForm;
  QComboBox* ownQueries_ = makeCombo(tr("Your queries"), "ownQueries");
  QCheckBox* drawEach_ = makeCheck(tr("Draw anew at each scale"), "drawEach");
};

}  // namespace limno
