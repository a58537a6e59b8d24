#include "pages/history/runs_panel.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QShortcut>

#include "base/error.h"
#include "harness/plan/plan_file.h"
#include "harness/plan/plan_review.h"
#include "history/history.h"
#include "history/run_file.h"
#include "report/decision.h"
#include "session/plan_confirmation.h"
#include "suites/keyword/keys.h"
#include "support/controls.h"
#include "support/dialogs.h"
#include "support/message_line.h"

namespace limno {

RunsPanel::RunsPanel(Session& session)
    : session_(session), model_(new RunModel([workspace = session.workspace()](int64_t run) {
        const History history(workspace, History::Access::Peek);
        return headlineOf(analyze({history.find(std::to_string(run)), history.samples(run)}));
      })) {
  view_->setWidestColumn(170);
  QLineEdit* search = makeLineEdit(tr("Search the runs"), "searchRuns");
  search->setPlaceholderText(search->accessibleName());
  search->setClearButtonEnabled(true);
  view_->sortByColumn(RunModel::kId, Qt::DescendingOrder);
  view_->setSortingEnabled(true);
  connect(view_->horizontalHeader(), &QHeaderView::sortIndicatorChanged, this, [this](int column) {
    if (column != model_->sortColumn()) view_->sortByColumn(model_->sortColumn(), model_->sortOrder());
  });
  view_->setEmptyText(tr("No run matches the search."));
  setLayout(
      column({row({Grow{search}, makeLabel(tr("Double-click a label or a note to change it."), Role::Muted)}),
              Grow{view_}, makeAnswerLine(), makeButtons()}));

  new QShortcut(QKeySequence::Find, this, [search] { search->setFocus(Qt::ShortcutFocusReason); });
  addShortcut(view_, deleteKeys(), [this] { remove(); });
  connect(search, &QLineEdit::textChanged, model_, &RunModel::setSearch);
  connect(&session, &Session::runsChanged, this, [this] { model_->setRuns(session_.runs()); });
  connect(view_, &GridView::activated, this, [this](const QModelIndex& index) {
    if (!index.flags().testFlag(Qt::ItemIsEditable) && view_->selectedRows().size() == 1) showResults();
  });
  connect(model_, &RunModel::labelEdited, this, [this](qint64 run, const QString& label) {
    session_.update(
        [=](const Workspace& workspace) { History(workspace).setLabel(run, label.toStdString()); });
  });
  connect(model_, &RunModel::noteEdited, this, [this](qint64 run, const QString& note) {
    session_.update([=](const Workspace& workspace) { History(workspace).setNote(run, note.toStdString()); });
  });
}

// The column has room for only the start of an answer.
QWidget* RunsPanel::makeAnswerLine() {
  auto* line = new MessageLine("runAnswer", Role::Body);
  const auto show = [this, line] {
    line->setText(view_->currentIndex().siblingAtColumn(RunModel::kAnswer).data().toString());
  };
  connect(view_->selectionModel(), &QItemSelectionModel::currentRowChanged, line, [line, show] {
    if (line->isVisible()) show();
  });
  connect(model_, &RunModel::dataChanged, line, show);
  connect(model_, &RunModel::modelReset, line, [line] { line->setText({}); });
  return line;
}

QLayout* RunsPanel::makeButtons() {
  QPushButton* results =
      makeButton(tr("Show the results"), "historyResults", [this] { showResults(); }, Role::Primary);
  QPushButton* again = makeButton(tr("Run again"), "runAgain", [this] { runAgain(); });
  QPushButton* compare = makeButton(tr("Compare"), "compareRuns", [this] {
    Q_EMIT compareWanted(selectedRuns().front(), selectedRuns().back());
  });
  compare->setToolTip(tr("Select two runs to compare them, or one to compare its set-ups"));
  QPushButton* report = makeButton(tr("Report…"), "historyReport", [this] { exportReport(); });
  QPushButton* toFile = makeButton(tr("Export…"), "exportRun", [this] { exportRun(); });
  QPushButton* erase = makeButton(tr("Delete…"), "deleteRuns", [this] { remove(); });
  const auto updateButtons = [=, this] {
    const size_t selected = view_->selectedRows().size();
    for (QPushButton* button : {results, again, toFile}) button->setEnabled(selected == 1);
    for (QPushButton* button : {report, erase}) button->setEnabled(selected > 0);
    compare->setEnabled(selected == 1 || selected == 2);
  };
  connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this, updateButtons);
  connect(model_, &RunModel::modelReset, this, [=, this] {
    view_->setCurrentIndex(model_->index(0, 0));
    updateButtons();
  });
  updateButtons();
  return row({results, again, compare, report, Stretch{},
              makeButton(tr("Import…"), "importRuns", [this] { importRuns(); }), toFile, erase});
}

std::vector<int64_t> RunsPanel::selectedRuns() const {
  std::vector<int64_t> runs;
  for (const int row : view_->selectedRows()) runs.push_back(model_->runAt(row).id);
  std::ranges::sort(runs);
  return runs;
}

void RunsPanel::showResults() {
  Q_EMIT session_.resultsWanted(firstSelected().id);
  Q_EMIT session_.pageWanted(PageId::Results);
}

void RunsPanel::runAgain() {
  try {
    const Plan plan = parsePlan(firstSelected().plan, {});
    confirmRecordedPlan(session_, this, tr("Run again"), plan, [this, plan] { startOrOffer(plan); });
  } catch (const InputError& error) {
    Q_EMIT session_.problem(toQt(error.what()));
  }
}

void RunsPanel::startOrOffer(const Plan& plan) {
  const std::string& dataset = plan.data.dataset;
  const std::string& set = plan.config<KeywordConfig>().queries.set;
  const bool lacksDataset = !dataset.empty() && session_.findDataset(dataset) == nullptr;
  const bool lacksSet = !set.empty() && std::ranges::count(session_.querySets(), set) == 0;
  const auto offer = [&](const QString& problem, const QString& remedy) {
    confirm(this, problem, remedy, tr("Open the plan"), [this, plan] {
      Q_EMIT session_.pageWanted(PageId::Run);
      Q_EMIT session_.planOffered(plan);
    });
  };
  if (lacksDataset || lacksSet) {
    return offer(
        tr("“%1”, which this run used, has been renamed or deleted.").arg(toQt(lacksDataset ? dataset : set)),
        tr("Open the plan to choose it again, or another in its place."));
  }
  if (hasHiddenValues(plan)) {
    return offer(tr("A secret or a worker's arguments were not kept with this run."),
                 tr("Open the plan to fill in what stands as *** in its set-ups."));
  }
  session_.startRun(plan);
}

void RunsPanel::exportRun() {
  const std::string run = std::to_string(firstSelected().id);
  askFileToSave(this, tr("Export the run"), tr("Runs (*.json);;All files (*)"), toQt("run-" + run + ".json"),
                [this, run](const std::string& path) {
                  session_.saveFile(path, [=](const Workspace& workspace) {
                    writeRunFile(History(workspace).load(run), path);
                  });
                });
}

void RunsPanel::importRuns() {
  askFilesToOpen(window(), tr("Import runs"), tr("Runs (*.json);;All files (*)"),
                 [this](const std::vector<std::string>& paths) {
                   session_.update([=](const Workspace& workspace) { importRunFiles(workspace, paths); },
                                   [this] { Q_EMIT session_.pageWanted(PageId::History); });
                 });
}

void RunsPanel::exportReport() {
  askFolder(
      this, tr("Choose where the report's folder goes"),
      [this, runs = selectedRuns()](const std::string& folder) { session_.exportReport(runs, folder); });
}

void RunsPanel::remove() {
  const std::vector<int64_t> runs = selectedRuns();
  if (runs.empty()) return;
  const QString question = runs.size() == 1 ? tr("Delete run %1?").arg(runs.front())
                                            : tr("Delete these %1 runs?").arg(runs.size());
  confirm(this, question, tr("The samples are deleted too. This can't be undone."), tr("Delete"),
          [this, runs] {
            session_.update([runs](const Workspace& workspace) {
              History history(workspace);
              for (const int64_t run : runs) history.remove(run);
            });
          });
}

}  // namespace limno
