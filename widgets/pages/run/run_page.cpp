#include "pages/run/run_page.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QSettings>
#include <QSplitter>

#include "base/atomic_file.h"
#include "base/error.h"
#include "base/paths.h"
#include "harness/plan/plan_file.h"
#include "harness/plan/plan_review.h"
#include "harness/plan/secrets.h"
#include "suites/keyword/keys.h"
#include "suites/keyword/presets.h"
#include "suites/sql/keys.h"
#include "suites/sql/tuning_job.h"
#include "support/dialogs.h"
#include "support/fields.h"
#include "workspace/named_store.h"

namespace limno {

RunPage::RunPage(Session& session) : Page(session, tr("Run", "the page")) {
  const auto presetButton = [this](const QString& text, const char* name, Preset preset) {
    return makeButton(text, name, [this, preset] { usePreset(preset, plan_.value_or(form_->planSoFar())); });
  };
  QPushButton* save =
      needValidPlan_.emplace_back(makeButton(tr("Save plan…"), "savePlan", [this] { savePlan(); }));
  setTools({Stretch{}, makeLabel(tr("Preset"), Role::Muted),
            presetButton(tr("Quick"), "quick", Preset::Quick),
            presetButton(tr("Thorough"), "thorough", Preset::Thorough), Stretch{}, makeReadyPlans(),
            makeButton(tr("Open plan…"), "openPlan", [this] { openPlan(); }), save});
  setContent(column({Grow{makeSplitter("runSplitter", scrollable(form_), 770, makeSidePane(), 290)}, missing_,
                     problem_, makeFoot()}));
  draftTimer_.setSingleShot(true);
  draftTimer_.setInterval(1000);

  connect(&draftTimer_, &QTimer::timeout, this, &RunPage::saveDraft);
  connect(text_, &PlanTextEdit::edited, this, &RunPage::takeText);
  connect(form_, &PlanForm::changed, this, &RunPage::showPlan);
  connect(form_, &PlanForm::edited, this, [this] { editedSuites_.insert(form_->suite()); });
  connect(form_, &PlanForm::queryEditorWanted, this, [this, &session] {
    Q_EMIT session.sqlEditorWantedFor(form_->planSoFar());
    Q_EMIT session.pageWanted(PageId::Queries);
  });
  connect(form_, &PlanForm::dataChosen, this, [this] {
    // Scales that the new data can't fill would all come to the same.
    if (!plan_ || plan_->scales.empty() || plan_->scales.back() <= static_cast<double>(recordsOf(*plan_)))
      return;
    Plan fitted = *plan_;
    fitted.scales = doublingScales(recordsOf(fitted), fitted.scales.size());
    form_->setPlan(fitted);
  });
  followSession();
  suggestPlan({});
  restoreDrafts();
}

QWidget* RunPage::makeSidePane() {
  QLabel* help = makeParagraph({}, Role::Muted);
  help->setObjectName("keyHelp");
  help->hide();
  connect(qApp, &QApplication::focusChanged, help, [this, help](const QWidget*, const QWidget* field) {
    // The help stays while a button is pressed, which must not move away under the pointer.
    if (field == nullptr || !form_->isAncestorOf(field)) return;
    help->setText(field->accessibleDescription());
    help->setVisible(!help->text().isEmpty());
  });
  QPushButton* copy = needValidPlan_.emplace_back(
      makeButton(tr("Copy the batch command"), "copyCommand", [this] { copyCommand(); }));
  return boxed(column({makeLabel(text_->accessibleName(), Role::Heading), Grow{text_}, help, copy}));
}

QLayout* RunPage::makeFoot() {
  constexpr const char* kSetting = "showsAllSettings";
  QCheckBox* all = makeCheck(tr("Show all settings"), "allSettings");
  all->setChecked(QSettings().value(kSetting).toBool());
  form_->showAllSettings(all->isChecked());
  connect(all, &QCheckBox::toggled, this, [this, kSetting](bool on) {
    QSettings().setValue(kSetting, on);
    form_->showAllSettings(on);
  });
  label_->setPlaceholderText(tr("optional"));
  QPushButton* check = makeButton(tr("Check"), "checkPlan", [this] {
    if (plan_) session().tryPlan(*plan_);
  });
  check->setToolTip(tr("Tries the data, queries and connections, and measures nothing"));
  tune_ = makeButton(tr("Tune"), "tunePlan", [this] {
    if (plan_) startTuning(session(), window(), *plan_);
  });
  tune_->setToolTip(
      tr("Tries the layouts that the findings suggest for up to ten minutes, and confirms their gain"));
  QPushButton* startButton = makeButton(tr("Start the run"), "startRun", [this] { start(); }, Role::Primary);
  needValidPlan_.insert(needValidPlan_.end(), {check, tune_, startButton});
  return row({all, Stretch{}, labelFor(label_), label_, check, tune_, startButton});
}

void RunPage::followSession() {
  // The history keeps a plan once its run has started, but not one that is refused.
  connect(&session(), &Session::runStarted, this, [this](const auto&, const RunRecord& record) {
    if (!starting_ || record.suite != starting_->suite || record.planName != starting_->name) return;
    if (form_->draftOf(record.suite) == starting_) {
      editedSuites_.erase(record.suite);
      drafts_.saveInBackground({*starting_});
    }
    starting_.reset();
  });
  connect(&session(), &Session::planWanted, this,
          [this](const std::string& dataset, const std::string& querySet) {
            replacePlan(planFor(dataset, querySet));
          });
  connect(&session(), &Session::planOffered, this, &RunPage::takeOffer);
  connect(&session(), &Session::sqlPlanWanted, this, [this](const Plan& plan) {
    const std::optional<Plan> draft = form_->draftOf(plan.suite);
    if (draft && draft->data == plan.data &&
        draft->config<SqlConfig>().queryFolder == plan.config<SqlConfig>().queryFolder)
      return form_->turnToSuite(plan.suite);
    replacePlan(plan);
  });
  connect(&session(), &Session::datasetsChanged, this, [this] {
    const std::vector<DatasetInfo>& all = session().datasets();
    if (plan_ == suggested_)
      suggestPlan(all.empty() ? "" : std::ranges::max(all, {}, &DatasetInfo::created).name);
  });
}

void RunPage::restoreDrafts() {
  const std::string lastSuite =
      QSettings().value(session().settingNamed(u"suite"_s), toQt(form_->suite())).toString().toStdString();
  for (const auto& [plan, isEdited] : drafts_.load()) {
    form_->setPlan(plan);
    unsavedDraft_.reset();
    if (isEdited) editedSuites_.insert(plan.suite);
  }
  if (form_->draftOf(lastSuite)) form_->turnToSuite(lastSuite);
  unsavedDraft_.reset();
}

void RunPage::saveDraft() {
  const std::optional<Plan> draft = std::exchange(unsavedDraft_, {});
  if (!draft || draft == suggested_) return;
  drafts_.saveInBackground({*draft, editedSuites_.contains(draft->suite)});
  QSettings().setValue(session().settingNamed(u"suite"_s), toQt(draft->suite));
}

// A recorded plan lacks its secrets. They come from the draft, but only for the very same server and keys.
void RunPage::takeOffer(Plan plan) {
  const Plan draft = form_->draftOf(plan.suite).value_or(Plan());
  for (const Setup& own : draft.setups) {
    for (Setup& setup : plan.setups) {
      Setup twin = own;
      std::tie(twin.name, twin.layouts) = std::tie(setup.name, setup.layouts);
      if (withoutSecrets(twin) == setup) setup = twin;
    }
  }
  replacePlan(plan);
}

void RunPage::takeText() {
  isTyping_ = true;
  try {
    const Plan typed = text_->plan(file_);
    if (typed.suite != form_->suite() && editedSuites_.contains(typed.suite))
      throw InputError(tr("This would replace your unsaved plan of the suite “%1”. Choose that suite first.")
                           .arg(toQt(typed.suite))
                           .toStdString());
    editedSuites_.insert(typed.suite);
    form_->setPlan(typed);
  } catch (const InputError& error) {
    plan_.reset();
    showProblem(toQt(error.what()));
  }
  isTyping_ = false;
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
  Plan plan{.name = dataset.empty() ? "papers" : dataset,
            .data = {.dataset = dataset, .generator = dataset.empty() ? "papers" : ""}};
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
    label_->clear();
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
  if (std::exchange(shownSuite_, form_->suite()) != form_->suite()) {
    saveDraft();
    label_->clear();
  }
  const Plan draft = unsavedDraft_.emplace(form_->planSoFar());
  draftTimer_.start();
  missing_->lookFor([draft] { return missingSoftwareFor(draft); });
  try {
    if (!isTyping_) text_->setPlan(draft);
    plan_ = form_->plan();
    showProblem(hasHiddenValues(*plan_) ? tr("A secret was not kept. Type it in again where *** stands.")
                                        : QString());
  } catch (const InputError& error) {
    plan_.reset();
    showProblem(toQt(error.what()));
  }
  tune_->setVisible(form_->suite() == kSqlSuite);
}

void RunPage::showProblem(const QString& problem) {
  problem_->setText(problem);
  for (QPushButton* button : needValidPlan_) button->setEnabled(plan_.has_value());
}

void RunPage::start() {
  if (!plan_) return Q_EMIT session().pageWanted(PageId::Run);
  starting_ = plan_;
  session().startRun(*plan_, textIn(label_));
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
                        if (plan_ != plan) return;
                        editedSuites_.erase(plan.suite);
                        drafts_.saveInBackground({plan});
                      });
                });
}

void RunPage::copyCommand() {
  if (!plan_) return;
  const std::string command =
      batchCommand(*plan_, plan_ == planInFile_ ? file_ : "", session().workspace().root(), textIn(label_));
  QGuiApplication::clipboard()->setText(toQt(command));
  Q_EMIT session().notice(tr("The command is on the clipboard. Paste it into a terminal."));
}

}  // namespace limno
