#include "pages/results/results_page.h"

#include <QCheckBox>
#include <QClipboard>
#include <QGuiApplication>
#include <QPlainTextEdit>
#include <QTabWidget>

#include "harness/plan/plan_file.h"
#include "history/history.h"
#include "report/charts/heat_map.h"
#include "report/charts/scale_charts.h"
#include "report/export/summary_report.h"
#include "report/ranking_views.h"
#include "report/run_tables.h"
#include "report/suite_views.h"
#include "support/dialogs.h"
#include "text/strings.h"

namespace limno {
namespace {

ResultTab rankingTab() {
  const auto section = [](const Analysis& run, double scale, const std::string& task) {
    const std::vector<Ranking> rankings = rankingsAt(run, scale);
    return Section{.table = rankingTable(run, scale, rankings),
                   .charts = {rankingChart(run, scale, rankings), heatMap(run, scale, task)}};
  };
  const auto applies = [](const Analysis& run) {
    return viewsOf(run.record).ranksQueries && setupsOf(run).size() > 1 && !tasksOf(run).empty();
  };
  return {"ranking", phrase("Ranking"), rankingExplanation(), section, applies, true};
}

// Returns the tabs of all suites, each of which then applies only to its own suite's runs.
std::vector<ResultTab> suiteTabs() {
  std::vector<ResultTab> tabs;
  for (const SuiteViews& views : registeredViews()) {
    for (const ResultTab& tab : views.tabs()) {
      tabs.emplace_back(tab).applies = [suite = views.suite, applies = tab.applies](const Analysis& run) {
        return viewsOf(run.record).suite == suite && applies(run);
      };
    }
  }
  return tabs;
}

}  // namespace

struct ResultsPage::Shown {
  std::shared_ptr<const Analysis> run;
  SummaryPanel::Content summary;
  std::string summaryText;
  std::string trust;
  std::vector<Chart> charts;
  Table table;
  Table problems;
  std::vector<std::optional<ResultTab::Choices>> choices;  // by panel; nothing where it does not apply
};

ResultsPage::ResultsPage(Session& session)
    : Page(session, tr("Results")), tabs_(new QTabWidget), plan_(makePlanView("resultsPlan")) {
  QCheckBox* logAxes = makeCheck(tr("Log axes"), "logAxes");
  logAxes->setChecked(true);
  setTools({Grow{runs_}, logAxes,
            makeButton(tr("Copy the summary"), "copySummary", [this] { copySummary(); }),
            makeButton(tr("Export the report…"), "exportReport", [this] { exportReport(); }, Role::Primary)});
  trust_->setObjectName("verdict");
  answer_->setObjectName("answer");
  addTabs(logAxes);
  QWidget* verdictCard = card(column({answer_, trust_}));
  verdictCard->layout()->setSpacing(3);
  setContent(column({verdictCard, Grow{tabs_}}));
  setEmptyNote(tr("No results yet"), tr("Once a run has ended, its verdict, table and charts are here."),
               {makeButton(
                    tr("Run the demo"), "resultsDemo", [&session] { session.startRun(readyPlan("demo")); },
                    Role::Primary),
                makePageButton(tr("Set up a run"), "resultsToRun", PageId::Run)});

  connect(runs_, &RunCombo::runChanged, this, &ResultsPage::load);
  connect(&session, &Session::runsChanged, this, [this] { showNoteOnRuns(!runs_->run()); });
  connect(&loader_, &Loader::failed, this, &ResultsPage::showProblem);
  connect(&session, &Session::resultsWanted, runs_, &RunCombo::choose);
  connect(&session, &Session::runEnded, this, [this](const RunRecord& record) { runs_->choose(record.id); });
}

void ResultsPage::addTabs(QCheckBox* logAxes) {
  problems_->setWordWrap(true);
  problems_->setEmptyText(tr("This run had no problems and no warnings."));
  tabs_->setObjectName("resultsTabs");
  keepRoomWhenHidden(tabs_);
  const auto addPanel = [&](const ResultTab& tab) {
    TaskPanel* panel = panels_.emplace_back(new TaskPanel(session(), tab));
    tabs_->addTab(panel, toQt(tab.title));
    if (tab.hasLogAxes) connect(logAxes, &QCheckBox::toggled, panel, &TaskPanel::setLogAxes);
    connect(panel, &TaskPanel::queryPicked, this, &ResultsPage::showQuery);
  };
  tabs_->addTab(summary_, tr("Summary"));
  tabs_->addTab(details_, tr("Profiles"));
  addPanel(rankingTab());
  tabs_->addTab(charts_, tr("Against scale"));
  tabs_->addTab(latency_, tr("Each query"));
  std::ranges::for_each(suiteTabs(), addPanel);
  tabs_->addTab(table_, tr("Table"));
  tabs_->addTab(new GridView(samples_, tr("Samples"), "samples"), tr("Samples"));
  tabs_->addTab(boxed(row({Grow{facts_}, Grow{plan_}})), tr("Plan and machine"));
  tabs_->addTab(problems_, tr("Problems"));
  for (TaskPanel* panel : panels_) tabs_->setTabVisible(tabs_->indexOf(panel), false);
  for (ChartGrid* grid : {charts_, &summary_->charts()}) {
    connect(logAxes, &QCheckBox::toggled, grid, &ChartGrid::setLogAxes);
    connect(grid, &ChartGrid::samplePicked, this, [this](size_t sample) {
      showQuery(run_->samples.at(sample).scale, run_->samples.at(sample).group);
    });
  }
  connect(logAxes, &QCheckBox::toggled, latency_, &LatencyPanel::setLogAxes);
  connect(summary_, &SummaryPanel::reasonWanted, this, [this] {
    details_->setRun(run_);
    tabs_->setCurrentWidget(details_);
  });
}

void ResultsPage::showQuery(double scale, const std::string& query) {
  if (viewsOf(run_->record).namesQueries && details_->showQuery(scale, query))
    tabs_->setCurrentWidget(details_);
}

void ResultsPage::copySummary() {
  if (summaryText_.isEmpty()) return;
  QGuiApplication::clipboard()->setText(summaryText_);
  Q_EMIT session().notice(tr("The summary is on the clipboard, as Markdown."));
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
  loader_.cancel();
  summaryText_.clear();
  stale_ = !isVisible();
  if (stale_ || !id) return;
  tabs_->setEnabled(false);
  std::vector<ResultTab> tabs;
  std::ranges::transform(panels_, std::back_inserter(tabs), &TaskPanel::tab);
  loader_.start(session().afterUpdates([id, tabs](const Workspace& workspace, const Job&) {
    const auto run = sharedInBackground(analyze(History(workspace).load(std::to_string(*id))));
    Shown shown{run,
                SummaryPanel::Content::of(*run),
                summaryMarkdown(*run),
                trustSentence(*run),
                viewsOf(run->record).overview(*run),
                resultsTable(*run),
                problemsTable(*run)};
    for (const ResultTab& tab : tabs)
      shown.choices.push_back(tab.applies(*run) ? std::optional(tab.choices(*run)) : std::nullopt);
    return shown;
  }),
                [this](Shown shown) { present(std::move(shown)); });
}

// The tabs are hidden, as they show another run.
void ResultsPage::showProblem(const QString& message) {
  trust_->setText(message);
  setRole(trust_, Role::Danger);
  answer_->clear();
  tabs_->hide();
}

void ResultsPage::present(Shown shown) {
  const bool isOtherRun = !run_ || run_->record.id != shown.run->record.id;
  run_ = shown.run;
  summaryText_ = toQt(shown.summaryText);
  answer_->setText(toQt(shown.summary.decision.answer.front()));
  trust_->setText(toQt(shown.trust));
  setRole(trust_, hasProblem(run_->record) ? Role::Danger : Role::Muted);
  summary_->setContent(std::move(shown.summary));
  const SuiteViews& views = viewsOf(run_->record);
  tabs_->setTabVisible(tabs_->indexOf(details_), views.namesQueries);
  if (views.namesQueries) details_->setRun(run_);
  for (size_t place = 0; place < panels_.size(); ++place) {
    const std::optional<ResultTab::Choices>& choices = shown.choices[place];
    tabs_->setTabVisible(tabs_->indexOf(panels_[place]), choices.has_value());
    if (choices) panels_[place]->setRun(shown.run, *choices);
  }
  // At one scale, the overview has the named queries already.
  tabs_->setTabVisible(tabs_->indexOf(latency_), views.ranksQueries && showsGrowth(*run_));
  if (isOtherRun) tabs_->setCurrentWidget(summary_);
  tabs_->setTabText(tabs_->indexOf(charts_), showsGrowth(*shown.run) ? tr("Against scale") : tr("Overview"));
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
  tabs_->show();
}

}  // namespace limno
