#include "suites/sql/console_panel.h"

#include <QComboBox>
#include <QPlainTextEdit>

#include "base/machine.h"
#include "base/paths.h"
#include "base/units.h"
#include "harness/driver.h"
#include "harness/suite.h"
#include "report/wording.h"
#include "run/runner.h"
#include "suites/sql/editing/expected_file.h"
#include "suites/sql/keys.h"
#include "suites/sql/profile_card.h"
#include "support/dialogs.h"
#include "support/sql_highlighter.h"
#include "support/text.h"
#include "text/strings.h"

namespace limno {
namespace {

constexpr size_t kMostShownRows = 1000;

Table answerTable(const ResultSet& result) {
  Table table;
  const auto shown = std::span(result.rows).first(std::min(result.rows.size(), kMostShownRows));
  for (const std::string& name : result.columns)
    table.columns.push_back({name, std::ranges::any_of(shown, [&](const SqlRow& row) {
                               return row[table.columns.size()].isNumber();
                             })});
  for (const SqlRow& row : shown) {
    std::ranges::transform(row, std::back_inserter(table.rows.emplace_back()), [](const SqlValue& value) {
      const bool isPlain =
          !value.isNumber() && !value.isNull() && !value.text.empty() && value.text != "NULL";
      return shortened(isPlain ? singleLine(value.text) : value.shown(), 300);
    });
  }
  return table;
}

}  // namespace

ConsolePanel::ConsolePanel(Session& session)
    : session_(session),
      console_(std::make_shared<SqlConsole>(session.workspace(),
                                            std::vector<std::string>{siblingProgram("limno"), kHostCommand})),
      run_(makeButton(
          tr("Run", "a query"), "runQuery", [this] { Q_EMIT runWanted(); }, Role::Primary)),
      cancel_(makeButton(tr("Cancel"), "cancelQuery", [this] { cancel(); })),
      keep_(makeButton(tr("Keep as the expected result"), "keepExpected", [this] { keepAnswer(); })) {
  keep_->setToolTip(tr("From now on, every engine's answer to this query is checked against these rows"));
  tabs_->setObjectName("consoleTabs");
  profile_->setWidgetResizable(true);
  profile_->setFocusPolicy(Qt::NoFocus);
  sent_->setAccessibleName(tr("SQL as sent"));
  highlightSql(sent_->document());
  tabs_->addTab(rows_, tr("Rows"));
  tabs_->addTab(profile_, tr("Profile"));
  tabs_->addTab(sent_, sent_->accessibleName());
  setLayout(column({missing_, row({Grow{outcome_}, keep_}), Grow{tabs_}}));
  clear();

  connect(setup_, &QComboBox::currentIndexChanged, this, [this] { setPlan(plan_); });
  connect(&session, &Session::aboutToMeasure, this, [this] {
    if (!std::exchange(hasEngine_, false)) return;
    session_.jobs().add(tr("Stopping the editor's engine"), [console = console_](const Job&) -> Continuation {
      console->stop();
      return [] {};
    });
  });
}

QLayout* ConsolePanel::makeTools() {
  return row({labelFor(setup_), setup_, run_, cancel_});
}

void ConsolePanel::setPlan(const Plan& plan) {
  plan_ = plan;
  setups_ = plan.setups;
  for (const Setup& ready : readySetupsFor(kSqlSuite)) {
    if (!driverOf(ready).needsServer && std::ranges::count(setups_, ready.name, &Setup::name) == 0)
      setups_.push_back(ready);
  }
  refillCombo(setup_, itemsOf(namesOf(setups_)));
  Plan alone = plan;
  alone.setups = {setups_.at(setup_->currentIndex())};
  alone.matrix = {};
  missing_->lookFor([alone] { return missingSoftwareFor(alone); });
}

void ConsolePanel::clear() {
  cancel();
  try_.reset();
  answer_.reset();
  isOutdated_ = false;
  setBusy(false);
  outcome_->setText({});
  rows_->setEmptyText(tr("Run the query to see its rows."));
  rows_->setTable({});
  profile_->setWidget(new ProfileCard({}, {}));
  sent_->clear();
}

void ConsolePanel::setBusy(bool busy) {
  // A disabled button would pass the focus on to one that is not meant.
  if (busy && run_->hasFocus()) setup_->setFocus();
  run_->setEnabled(!busy);
  cancel_->setEnabled(busy);
  keep_->setEnabled(answer_ != nullptr && !isOutdated_);
}

void ConsolePanel::markOutdated() {
  isOutdated_ = true;
  keep_->setEnabled(false);
}

// The job under way may be a run that this query is waiting for.
void ConsolePanel::cancel() {
  if (!try_) return;
  try_->isAbandoned = true;
  if (try_->isAtWork) session_.jobs().cancelCurrent();
  if (!answer_) outcome_->setText(tr("Canceled."), Role::Muted);
  setBusy(false);
}

void ConsolePanel::addJob(const QString& title, BackgroundWork work) {
  session_.jobs().add(title, session_.afterUpdates([this, attempt = try_, work = std::move(work)](
                                                       const Workspace&, const Job& job) -> Continuation {
    Continuation next;
    attempt->isAtWork = true;
    try {
      if (!attempt->isAbandoned) next = work(job);
    } catch (const Canceled&) {
      next = [this] { cancel(); };
    } catch (const std::exception& error) {
      next = [this, message = toQt(error.what())] { outcome_->setText(message, Role::Danger); };
    }
    attempt->isAtWork = false;
    return [this, attempt, next] {
      if (attempt->isAbandoned) return;
      setBusy(false);
      next();
    };
  }));
}

void ConsolePanel::ask(ConsoleRequest request) {
  clear();
  request.setup = setups_.at(setup_->currentIndex());
  try_ = std::make_shared<Try>();
  hasEngine_ = true;
  setBusy(true);
  outcome_->setText(tr("Running…"), Role::Muted);
  addJob(tr("%1 on %2").arg(toQt(request.query), toQt(request.setup.name)),
         [this, console = console_, request](const Job& job) -> Continuation {
           const auto answer = sharedInBackground(console->ask(request, job));
           return [this, answer, table = answerTable(answer->rows), setup = request.setup.name] {
             rows_->setTable(table);
             showAnswer(answer, setup);
           };
         });
}

void ConsolePanel::showAnswer(const std::shared_ptr<const ConsoleAnswer>& answer, const std::string& setup) {
  sent_->setPlainText(toQt(answer->sql));
  if (!answer->error.empty()) {
    outcome_->setText(toQt(setup + ": " + answer->error), Role::Danger);
    return Q_EMIT failed(*answer);
  }
  answer_ = answer;
  rows_->setEmptyText(tr("The query found no rows."));
  QStringList parts{
      tr("%1 took %2. Rows: %3.")
          .arg(toQt(setup), toQt(formatSeconds(answer->seconds)), toQt(formatCount(answer->rowCount)))};
  if (answer->rowCount > kMostShownRows)
    parts << tr("The first %1 are shown.").arg(toQt(formatCount(kMostShownRows)));
  const Judgement& judgement = answer->judgement;
  if (judgement.checkedBy != kUnchecked)
    parts << (judgement.status == Status::Ok ? tr("They equal the expected result.")
                                             : tr("They differ: %1").arg(toQt(judgement.detail)));
  if (!answer->warnings.empty()) parts << tr("Warning: %1").arg(linesToQt(answer->warnings));
  outcome_->setText(parts.join(u' '), judgement.status == Status::Ok ? Role::Body : Role::Danger);
  setBusy(true);
  addJob(tr("Taking the profile"), [this, console = console_](const Job& job) -> Continuation {
    ProfileCard::Content content;
    content.takeProfile(console->profile(job));
    return [this, content] { profile_->setWidget(new ProfileCard(content, {})); };
  });
}

void ConsolePanel::keepAnswer() {
  const std::string folder = plan_.config<SqlConfig>().queryFolder;
  const auto keep = [this, answer = answer_, folder] {
    session_.update([=](const Workspace&) { keepAsExpected(*answer, folder); },
                    [this, path = toQt(expectedPathOf(folder, answer->query))] {
                      Q_EMIT session_.notice(tr("Saved %1").arg(path), path);
                    });
  };
  const auto isThere = std::make_shared<bool>();
  session_.update([isThere, path = expectedPathOf(folder, answer_->query)](
                      const Workspace&) { *isThere = pathExists(path); },
                  [this, isThere, keep] {
                    if (!*isThere) return keep();
                    confirm(this, tr("Replace the expected result?"), tr("This query has one already."),
                            tr("Replace"), keep);
                  });
}

}  // namespace limno
