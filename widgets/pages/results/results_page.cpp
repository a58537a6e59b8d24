#include "pages/results/results_page.h"

#include <QCheckBox>
#include <QPlainTextEdit>
#include <QTabWidget>

#include "history/history.h"
#include "report/run_tables.h"
#include "report/scale_charts.h"
#include "run/plan_file.h"
#include "support/dialogs.h"

namespace limno {

struct ResultsPage::Shown {
  std::shared_ptr<const Analysis> run;
  std::vector<std::string> verdict;
  std::vector<Chart> charts;
  Table table;
  Table problems;
};

ResultsPage::ResultsPage(Session& session)
    : Page(session, tr("Results")), tabs_(new QTabWidget), plan_(makePlanView("resultsPlan")) {
  QCheckBox* logAxes = makeCheck(tr("Log axes"), "logAxes");
  logAxes->setChecked(true);
  setTools({Grow{runs_}, logAxes,
            makeButton(tr("Export the report…"), "exportReport", [this] { exportReport(); }, Role::Primary)});
  trust_->setObjectName("verdict");
  problems_->setEmptyText(tr("This run had no problems and no warnings."));
  tabs_->setObjectName("resultsTabs");
  tabs_->addTab(charts_, tr("Against scale"));
  tabs_->addTab(latency_, tr("Each query"));
  tabs_->addTab(table_, tr("Table"));
  tabs_->addTab(new GridView(samples_, tr("Samples"), "samples"), tr("Samples"));
  tabs_->addTab(boxed(row({Grow{facts_}, Grow{plan_}})), tr("Plan and machine"));
  tabs_->addTab(problems_, tr("Problems"));
  QWidget* verdictCard = card(column({trust_, verdict_}));
  verdictCard->layout()->setSpacing(3);
  setContent(column({verdictCard, Grow{tabs_}}));
  setEmptyNote(tr("No results yet"), tr("Once a run has ended, its verdict, table and charts are here."),
               {makeButton(
                    tr("Run the demo"), "resultsDemo", [&session] { session.startRun(readyPlan("demo")); },
                    Role::Primary),
                makePageButton(tr("Set up a run"), "resultsToRun", PageId::Run)});

  connect(logAxes, &QCheckBox::toggled, charts_, &ChartGrid::setLogAxes);
  connect(logAxes, &QCheckBox::toggled, latency_, &LatencyPanel::setLogAxes);
  connect(runs_, &RunCombo::runChanged, this, &ResultsPage::load);
  connect(&session, &Session::resultsWanted, runs_, &RunCombo::choose);
  connect(&session, &Session::runEnded, this, [this](const RunRecord& record) { runs_->choose(record.id); });
}

void ResultsPage::exportReport() {
  const std::optional<int64_t> run = runs_->run();
  if (!run) return Q_EMIT session().pageWanted(PageId::Results);
  askFolder(window(), tr("Choose where the report's folder goes"),
            [this, run](const std::string& folder) { session().exportReport({*run}, folder); });
}

void ResultsPage::showEvent(QShowEvent* /*event*/) {
  if (stale_) load();
}

void ResultsPage::load() {
  const std::optional<int64_t> id = runs_->run();
  showEmptyNote(!id);
  loader_->cancel();
  stale_ = !isVisible();
  if (stale_ || !id) return;
  tabs_->setEnabled(false);
  loader_->start(session().afterChanges([id](const Workspace& workspace, const Job&) {
    const auto run = sharedInBackground(analyze(History(workspace).load(std::to_string(*id))));
    return Shown{run, verdictOf(*run), scaleCharts(*run), resultsTable(*run), problemsTable(*run)};
  }),
                 [this](Shown shown) { present(std::move(shown)); });
}

void ResultsPage::present(Shown shown) {
  trust_->setText(toQt(shown.verdict.front()));
  setRole(trust_, hasProblem(shown.run->record) ? Role::Danger : Role::Heading);
  verdict_->setText(linesToQt({shown.verdict.begin() + 1, shown.verdict.end()}));
  charts_->setCharts(std::move(shown.charts));
  latency_->setRun(shown.run);
  table_->setTable(std::move(shown.table));
  samples_->setRun(shown.run);
  facts_->setTable(runFactsTable(shown.run->record));
  plan_->setPlainText(toQt(shown.run->record.plan));
  const size_t problems = shown.problems.rows.size();
  tabs_->setTabText(tabs_->indexOf(problems_),
                    problems == 0 ? tr("Problems") : tr("Problems (%1)").arg(problems));
  problems_->setTable(std::move(shown.problems));
  tabs_->setEnabled(true);
}

}  // namespace limno
