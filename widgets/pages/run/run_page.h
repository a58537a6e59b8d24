#pragma once

#include <QTimer>

#include <set>

#include "harness/suite.h"
#include "pages/install_offer.h"
#include "pages/page.h"
#include "pages/run/draft_store.h"
#include "pages/run/plan_form.h"
#include "pages/run/plan_text_edit.h"
#include "run/batch_command.h"
#include "support/message_line.h"

namespace limno {

class RunPage : public Page {
  Q_OBJECT

 public:
  explicit RunPage(Session& session);
  ~RunPage() override { saveDraft(); }

  void start();
  void openPlan();
  void savePlan();

 private:
  QPushButton* makeReadyPlans();
  QWidget* makeSidePane();
  QLayout* makeFoot();
  void followSession();
  void restoreDrafts();
  void saveDraft();
  void takeOffer(Plan plan);
  void takeText();
  Plan planFor(const std::string& dataset, const std::string& querySet) const;
  void suggestPlan(const std::string& dataset);
  // Asks first if that would lose what the user has filled in.
  void replacePlan(const Plan& plan, const Continuation& then = {});
  void usePreset(Preset preset, Plan plan);
  uint64_t recordsOf(const Plan& plan) const;
  void showPlan();
  void showProblem(const QString& problem);
  void copyCommand();

  PlanForm* form_ = new PlanForm(session());
  PlanTextEdit* text_ = new PlanTextEdit;
  InstallOffer* missing_ = new InstallOffer(session());
  QLineEdit* label_ = makeLineEdit(tr("Label"), "runLabel");
  MessageLine* problem_ = new MessageLine("planProblem");
  QPushButton* tune_ = nullptr;
  std::vector<QPushButton*> needValidPlan_;
  Loader* loader_ = makeLoader();
  std::optional<Plan> plan_;            // nothing while a field is wrong
  Plan suggested_;                      // until the user changes it, a new dataset may replace it
  std::set<std::string> editedSuites_;  // whose plans have changed since they were last saved or run
  std::string file_;
  Plan planInFile_;
  std::optional<Plan> starting_;  // until its run is in the history
  bool isTyping_ = false;         // The text is the source of the change under way, and stays as it is.
  std::string shownSuite_;
  DraftStore drafts_{session().workspace()};
  std::optional<Plan> unsavedDraft_;
  QTimer draftTimer_;
};

}  // namespace limno
