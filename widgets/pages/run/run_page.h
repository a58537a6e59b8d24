#pragma once

#include <set>

#include "harness/suite.h"
#include "pages/page.h"
#include "pages/run/plan_form.h"
#include "run/batch_command.h"

class QPlainTextEdit;

namespace limno {

class RunPage : public Page {
  Q_OBJECT

 public:
  explicit RunPage(Session& session);

  void start();
  void openPlan();
  void savePlan();

 private:
  QPushButton* makeReadyPlans();
  Plan planFor(const std::string& dataset, const std::string& querySet) const;
  void suggestPlan(const std::string& dataset);
  // Asks first if that would lose what the user has filled in.
  void replacePlan(const Plan& plan, const Continuation& then = {});
  void usePreset(Preset preset, Plan plan);
  uint64_t recordsOf(const Plan& plan) const;
  void showPlan();
  void copyCommand();

  PlanForm* form_ = new PlanForm(session());
  QPlainTextEdit* text_;
  QLineEdit* label_ = makeLineEdit(tr("Label"), "runLabel");
  QLabel* problem_ = makeParagraph({}, Role::Danger);
  QPushButton* tune_ = nullptr;
  std::vector<QPushButton*> needValidPlan_;
  Loader* loader_ = makeLoader();
  std::optional<Plan> plan_;            // nothing while a field is wrong
  Plan suggested_;                      // until the user changes it, a new dataset may replace it
  std::set<std::string> editedSuites_;  // whose plans have changed since they were last saved or run
  std::string file_;
  Plan planInFile_;
};

}  // namespace limno
