#include "pages/results/results_page.h"

#include <QCheckBox>
#include <QPlainTextEdit>
#include <QTabWidget>

#include "harness/plan/plan_file.h"
#include "history/history.h"
#include "report/charts/heat_map.h"
#include "report/charts/scale_charts.h"
#include "report/ranking_views.h"
#include "report/run_tables.h"
#include "report/suite_views.h"
#include "suites/changes/metrics.h"
#include "suites/changes/views/write_sections.h"
#include "suites/keyword/views/concurrency_views.h"
#include "suites/sql/views/sql_tables.h"
#include "suites/stream/keys.h"
#include "suites/stream/metrics.h"
#include "suites/stream/views/stream_charts.h"
#include "suites/stream/views/stream_tables.h"
#include "suites/stream/views/stream_views.h"
#include "support/dialogs.h"
#include "text/strings.h"

namespace limno {
namespace {

TaskPanel::View rankingView(const Analysis& run, double scale, const std::string& task) {
  const std::vector<Ranking> rankings = rankingsAt(run, scale);
  return {rankingTable(run, scale, rankings),
          {rankingChart(run, scale, rankings), heatMap(run, scale, task)}};
}

TaskPanel::View loadView(const Analysis& run, double scale, const std::string& task) {
  return {concurrencyTable(run), concurrencyCharts(run, scale, task)};
}

TaskPanel::View queriesView(const Analysis& run, double scale, const std::string& /*task*/) {
  return {sqlQueriesTable(run, scale)};
}

TaskPanel::View tablesView(const Analysis& run, double scale, const std::string& /*task*/) {
  return {sqlLoadTable(run, scale)};
}

// A tab has room for two of a section's four charts.
TaskPanel::View writesView(const Analysis& run, double scale, WritePart part, bool secondPair) {
  Section section = writeSection(run, scale, part);
  if (secondPair) section.charts.erase(section.charts.begin(), section.charts.begin() + 2);
  section.charts.resize(std::min<size_t>(2, section.charts.size()));
  return {std::move(section.table), std::move(section.charts)};
}

// The choice is the first of two Timelines.
TaskPanel::View streamsView(const Analysis& run, double rate, const std::string& choice) {
  const StreamFigures figures(run);
  TaskPanel::View view{streamsTable(figures)};
  for (const int timeline : {std::stoi(choice), std::stoi(choice) + 1})
    view.charts.push_back(timelineChart(figures, figures.measuredAt(rate), static_cast<Timeline>(timeline)));
  return view;
}

TaskPanel::View streamQueriesView(const Analysis& run, double rate, const std::string& query) {
  const StreamFigures figures(run);
  const std::vector<StreamName> streams = figures.measuredAt(rate);
  return {streamQueriesTable(figures, streams), streamQueryCharts(figures, streams, query)};
}

QString keyOf(Timeline timeline) {
  return QString::number(static_cast<int>(timeline));
}

bool isRanked(const Analysis& run) {
  return viewsOf(run.record).ranksQueries && setupsOf(run).size() > 1 && !tasksOf(run).empty();
}

bool hasLoad(const Analysis& run) {
  return std::ranges::any_of(run.summary, [](const SummaryRow& row) {
    return row.key.metric == kThroughput && !isStreamStep(row.key.step);
  });
}

bool namesQueries(const Analysis& run) {
  return viewsOf(run.record).namesQueries;
}

bool hasWritePart(const Analysis& run, WritePart part) {
  return run.record.suite == kChangesSuite && !run.summary.empty() &&
         !writeSection(run, run.summary.front().key.scale, part).table.rows.empty();
}

bool hasStreams(const Analysis& run) {
  return run.record.suite == kStreamSuite;
}

std::vector<std::string> streamQueriesOf(const Analysis& run) {
  return hasStreams(run) ? StreamFigures(run).queries() : std::vector<std::string>();
}

}  // namespace

struct ResultsPage::Shown {
  std::shared_ptr<const Analysis> run;
  std::vector<std::string> verdict;
  std::vector<Chart> charts;
  Table table;
  Table problems;
  std::vector<std::string> streamQueries;
  std::vector<bool> hasPanel;
};

ResultsPage::ResultsPage(Session& session)
    : Page(session, tr("Results")),
      tabs_(new QTabWidget),
      ranking_(new TaskPanel(session, "ranking", tr("Ranking"), toQt(rankingExplanation()), rankingView)),
      streamQueries_(new TaskPanel(session, "streamQueries", tr("Queries"), toQt(streamQueriesExplanation()),
                                   streamQueriesView)),
      plan_(makePlanView("resultsPlan")) {
  QCheckBox* logAxes = makeCheck(tr("Log axes"), "logAxes");
  logAxes->setChecked(true);
  setTools({Grow{runs_}, logAxes,
            makeButton(tr("Export the report…"), "exportReport", [this] { exportReport(); }, Role::Primary)});
  trust_->setObjectName("verdict");
  problems_->setEmptyText(tr("This run had no problems and no warnings."));
  tabs_->setObjectName("resultsTabs");
  keepRoomWhenHidden(tabs_);
  auto* concurrently =
      new TaskPanel(session, "load", tr("Under load"),
                    tr("Each point is the geometric mean over the task's query groups."), loadView);
  addPanel(ranking_, tr("Ranking"), isRanked);
  tabs_->addTab(charts_, tr("Against scale"));
  tabs_->addTab(latency_, tr("Each query"));
  addPanel(concurrently, tr("Under load"), hasLoad);
  addPanel(
      new TaskPanel(session, "sqlQueries", tr("Query times"), toQt(sqlQueriesExplanation()), queriesView),
      tr("Query times"), namesQueries);
  addPanel(new TaskPanel(session, "sqlTables", tr("Loading"), toQt(sqlLoadExplanation()), tablesView),
           tr("Loading"), namesQueries);
  addWriteTabs();
  addStreamTabs();
  tabs_->addTab(table_, tr("Table"));
  tabs_->addTab(new GridView(samples_, tr("Samples"), "samples"), tr("Samples"));
  tabs_->addTab(boxed(row({Grow{facts_}, Grow{plan_}})), tr("Plan and machine"));
  tabs_->addTab(problems_, tr("Problems"));
  for (TaskPanel* panel : panels_) tabs_->setTabVisible(tabs_->indexOf(panel), false);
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
  for (TaskPanel* panel : {ranking_, concurrently})
    connect(logAxes, &QCheckBox::toggled, panel, &TaskPanel::setLogAxes);
  connect(runs_, &RunCombo::runChanged, this, &ResultsPage::load);
  connect(&session, &Session::runsChanged, this, [this] { showNoteOnRuns(!runs_->run()); });
  connect(&loader_, &Loader::failed, this, &ResultsPage::showProblem);
  connect(&session, &Session::resultsWanted, runs_, &RunCombo::choose);
  connect(&session, &Session::runEnded, this, [this](const RunRecord& record) { runs_->choose(record.id); });
}

void ResultsPage::addPanel(TaskPanel* panel, const QString& title, Applies applies) {
  tabs_->addTab(panel, title);
  panels_.push_back(panel);
  applies_.push_back(std::move(applies));
}

void ResultsPage::addWriteTabs() {
  const std::array<const char*, kWriteParts> names{"glance", "bulk", "wholeRows", "fewColumns",
                                                   "writeSettings"};
  for (size_t place = 0; place < names.size(); ++place) {
    const auto part = static_cast<WritePart>(place);
    const Section empty = writeSection({}, 0, part);
    auto* panel = new TaskPanel(session(), names.at(place), toQt(empty.heading), toQt(empty.explanation),
                                [part](const Analysis& run, double scale, const std::string& pair) {
                                  return writesView(run, scale, part, pair == "second");
                                });
    const bool isBulk = part == WritePart::Bulk;
    if (!empty.charts.empty())
      panel->offer(tr("Charts"), {{isBulk ? tr("Times") : tr("Writes and scans"), u"first"_s},
                                  {isBulk ? tr("Sizes") : tr("Look-ups and compaction"), u"second"_s}});
    addPanel(panel, toQt(empty.heading), [part](const Analysis& run) { return hasWritePart(run, part); });
  }
}

void ResultsPage::addStreamTabs() {
  auto* streams = new TaskPanel(session(), "streams", tr("Streams"), toQt(streamsExplanation()), streamsView);
  streams->offer(tr("Charts"), {{tr("Delay and backlog"), keyOf(Timeline::Delay)},
                                {tr("Queue and processing"), keyOf(Timeline::Queue)},
                                {tr("Rows and slowest delays"), keyOf(Timeline::Rows)}});
  addPanel(streams, tr("Streams"), hasStreams);
  addPanel(streamQueries_, tr("Queries"), [](const Analysis& run) { return !streamQueriesOf(run).empty(); });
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
  stale_ = !isVisible();
  if (stale_ || !id) return;
  tabs_->setEnabled(false);
  loader_.start(session().afterUpdates([id, tests = applies_](const Workspace& workspace, const Job&) {
    const auto run = sharedInBackground(analyze(History(workspace).load(std::to_string(*id))));
    Shown shown{run,
                verdictOf(*run),
                viewsOf(run->record).overview(*run),
                resultsTable(*run),
                problemsTable(*run),
                streamQueriesOf(*run)};
    for (const Applies& applies : tests) shown.hasPanel.push_back(applies(*run));
    return shown;
  }),
                [this](Shown shown) { present(std::move(shown)); });
}

// What is on show is another run's.
void ResultsPage::showProblem(const QString& message) {
  trust_->setText(message);
  setRole(trust_, Role::Danger);
  verdict_->clear();
  tabs_->hide();
}

void ResultsPage::present(Shown shown) {
  trust_->setText(toQt(shown.verdict.front()));
  setRole(trust_, hasProblem(shown.run->record) ? Role::Danger : Role::Heading);
  const SuiteViews& views = viewsOf(shown.run->record);
  const bool wasRanked = tabs_->isTabVisible(tabs_->indexOf(ranking_));
  streamQueries_->offer(tr("Query"), itemsOf(shown.streamQueries));
  for (size_t place = 0; place < panels_.size(); ++place) {
    tabs_->setTabVisible(tabs_->indexOf(panels_[place]), shown.hasPanel[place]);
    if (shown.hasPanel[place]) panels_[place]->setRun(shown.run);
  }
  tabs_->setTabVisible(tabs_->indexOf(latency_), views.ranksQueries);
  const bool ranked = tabs_->isTabVisible(tabs_->indexOf(ranking_));
  if (ranked && !wasRanked) tabs_->setCurrentWidget(ranking_);
  // A ranking needs the room more.
  verdict_->setText(toQt(
      joined({shown.verdict.begin() + 1, shown.verdict.end()}, ranked || views.talliesWrites ? " " : "\n")));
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
