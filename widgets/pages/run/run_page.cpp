#include "pages/run/run_page.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QSplitter>

#include "base/atomic_file.h"
#include "base/error.h"
#include "base/paths.h"
#include "harness/plan/plan_file.h"
#include "harness/plan/plan_review.h"
#include "suites/keyword/keys.h"
#include "suites/keyword/presets.h"
#include "suites/sql/keys.h"
#include "suites/sql/tuning_job.h"
#include "support/dialogs.h"
#include "workspace/named_store.h"

namespace limno {

RunPage::RunPage(Session& session) : Page(session, tr("Run", "the page")), text_(makePlanView("planText")) {
  QPushButton* save = makeButton(tr("Save plan…"), "savePlan", [this] { savePlan(); });
  setTools({Stretch{}, makeLabel(tr("Preset"), Role::Muted),
            makeButton(tr("Quick"), "quick",
                       [this] { usePreset(Preset::Quick, plan_.value_or(form_->planSoFar())); }),
            makeButton(tr("Thorough"), "thorough",
                       [this] { usePreset(Preset::Thorough, plan_.value_or(form_->planSoFar())); }),
            Stretch{}, makeReadyPlans(), makeButton(tr("Open plan…"), "openPlan", [this] { openPlan(); }),
            save});

  label_->setPlaceholderText(tr("optional"));
  problem_->setObjectName("planProblem");
  QPushButton* copy = makeButton(tr("Copy the batch command"), "copyCommand", [this] { copyCommand(); });
  QPushButton* startButton = makeButton(tr("Start the run"), "startRun", [this] { start(); }, Role::Primary);
  QPushButton* check = makeButton(tr("Check"), "checkPlan", [this, &session] {
    if (plan_) session.tryPlan(*plan_);
  });
  check->setToolTip(tr("Tries the data, queries and connections, and measures nothing"));
  tune_ = makeButton(tr("Tune"), "tunePlan", [this, &session] {
    if (plan_) startTuning(session, window(), *plan_);
  });
  tune_->setToolTip(
      tr("Tries the layouts that the findings suggest for up to ten minutes, and confirms their gain"));
  needValidPlan_ = {save, copy, check, tune_, startButton};
  QWidget* side = boxed(column({makeLabel(text_->accessibleName(), Role::Heading), Grow{text_}, copy}));
  setContent(column({Grow{makeSplitter("runSplitter", scrollable(form_), 790, side, 270)},
                     row({Grow{problem_}, labelFor(label_), label_, check, tune_, startButton})}));

  connect(form_, &PlanForm::changed, this, &RunPage::showPlan);
  connect(form_, &PlanForm::dataChosen, this, [this] {
    // Scales that the new data can't fill would all come to the same.
    if (!plan_ || plan_->scales.empty() || plan_->scales.back() <= static_cast<double>(recordsOf(*plan_)))
      return;
    Plan fitted = *plan_;
    fitted.scales = doublingScales(recordsOf(fitted), fitted.scales.size());
    form_->setPlan(fitted);
  });
  // The history keeps a plan once its run has started, but not one that is refused.
  connect(&session, &Session::runStarted, this, [this](const auto&, const RunRecord& record) {
    if (plan_ && planTextWithoutSecrets(*plan_) == record.plan) editedSuites_.erase(plan_->suite);
  });
  connect(form_, &PlanForm::edited, this, [this] { editedSuites_.insert(form_->suite()); });
  connect(&session, &Session::planWanted, this,
          [this](const std::string& dataset, const std::string& querySet) {
            replacePlan(planFor(dataset, querySet));
          });
  connect(&session, &Session::planOffered, this, [this](const Plan& plan) { replacePlan(plan); });
  connect(&session, &Session::datasetsChanged, this, [this, &session] {
    if (plan_ == suggested_)
      suggestPlan(session.datasets().empty()
                      ? ""
                      : std::ranges::max(session.datasets(), {}, &DatasetInfo::created).name);
  });
  suggestPlan({});
}

QPushButton* RunPage::makeReadyPlans() {
  QPushButton* button = makeButton(tr("Ready plans"), "readyPlans", [] {});
  button->setMenu(new QMenu(button));
  for (const std::string& name : readyPlanNames())
    button->menu()
        ->addAction(toQt(name), this, [this, name] { replacePlan(readyPlan(name)); })
        ->setObjectName(toQt(name));
  return button;
}

Plan RunPage::planFor(const std::string& dataset, const std::string& querySet) const {
  Plan plan{.name = "sweep", .data = {.dataset = dataset, .generator = dataset.empty() ? "papers" : ""}};
  PlanQueries& queries = plan.config<KeywordConfig>().queries;
  queries.set = querySet;
  if (!querySet.empty()) queries.config.clearGroups();
  applyPreset(Preset::Quick, recordsOf(plan), plan);
  return plan;
}

void RunPage::suggestPlan(const std::string& dataset) {
  form_->setPlan(planFor(dataset, {}));
  suggested_ = form_->planSoFar();
}

void RunPage::replacePlan(const Plan& plan, const Continuation& then) {
  const auto replace = [=, this] {
    if (form_->suite() != plan.suite && editedSuites_.contains(form_->suite()))
      Q_EMIT session().notice(
          tr("Your other plan is kept: choose the suite “%1” to go back to it.").arg(form_->suiteTitle()));
    form_->setPlan(plan);
    editedSuites_.erase(plan.suite);
    suggested_ = {};  // It is the user's choice now.
    if (then) then();
  };
  if (!editedSuites_.contains(plan.suite)) return replace();
  confirm(window(), tr("Replace the plan that you have filled in?"),
          tr("Its changes have been neither saved nor run."), tr("Replace"), replace);
}

void RunPage::usePreset(Preset preset, Plan plan) {
  applyPreset(preset, recordsOf(plan), plan);
  // While a field can't be read, the plan lacks what has been typed.
  if (!plan_) return replacePlan(plan);
  form_->setPlan(plan);
}

uint64_t RunPage::recordsOf(const Plan& plan) const {
  constexpr uint64_t kWhereUnknown = 64'000;
  const DatasetInfo* info = session().findDataset(plan.data.dataset);
  return info == nullptr ? kWhereUnknown : info->records;
}

void RunPage::showPlan() {
  try {
    plan_ = form_->plan();
    problem_->clear();
    text_->setPlainText(toQt(planTextWithoutSecrets(*plan_)));
  } catch (const InputError& error) {
    plan_.reset();
    problem_->setText(toQt(error.what()));
  }
  tune_->setVisible(form_->suite() == kSqlSuite);
  for (QPushButton* button : needValidPlan_) button->setEnabled(plan_.has_value());
}

void RunPage::start() {
  if (plan_) return session().startRun(*plan_, label_->text().trimmed().toStdString());
  Q_EMIT session().pageWanted(PageId::Run);
}

void RunPage::openPlan() {
  askFileToOpen(window(), tr("Open a plan"), tr("Plans (*.toml);;All files (*)"),
                [this](const std::string& path) {
                  loader_->start([path](const Job&) { return loadPlan(path); },
                                 [this, path](const Plan& plan) {
                                   Q_EMIT session().pageWanted(PageId::Run);
                                   replacePlan(plan, [=, this] {
                                     file_ = path;
                                     planInFile_ = plan;
                                   });
                                 });
                });
}

void RunPage::savePlan() {
  if (!plan_) return Q_EMIT session().pageWanted(PageId::Run);
  const QString suggestion = toQt(file_.empty() ? usableName(plan_->name) + ".toml" : file_);
  askFileToSave(window(), tr("Save the plan"), tr("Plans (*.toml);;All files (*)"), suggestion,
                [this, plan = *plan_](const std::string& path) {
                  session().saveFile(
                      path,
                      [=](const Workspace&) {
                        writeFileAtomically(path, planText(plan, parentFolder(path)),
                                            holdsSecrets(plan) ? Readers::OwnerAlone : Readers::AsUsual);
                      },
                      [=, this] {
                        file_ = path;
                        planInFile_ = plan;
                        if (plan_ == plan) editedSuites_.erase(plan.suite);
                      });
                });
}

void RunPage::copyCommand() {
  if (!plan_) return;
  const std::string command =
      batchCommand(*plan_, plan_ == planInFile_ ? file_ : "", session().workspace().root(),
                   label_->text().trimmed().toStdString());
  QGuiApplication::clipboard()->setText(toQt(command));
  Q_EMIT session().notice(tr("The command is on the clipboard. Paste it into a terminal."));
}

}  // namespace limno
