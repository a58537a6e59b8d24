#include "pages/start_page.h"

#include <QGridLayout>

#include "base/units.h"
#include "harness/plan/plan_file.h"
#include "report/wording.h"
#include "support/dialogs.h"

namespace limno {
namespace {

constexpr size_t kRecent = 10;

QWidget* offer(const QString& heading, const QString& text, QWidget* button) {
  QWidget* frame = card(column({makeLabel(heading, Role::Heading), makeParagraph(text, Role::Muted),
                                Stretch{}, row({button, Stretch{}})}));
  frame->layout()->setContentsMargins(16, 14, 16, 14);
  return frame;
}

}  // namespace

StartPage::StartPage(Session& session) : Page(session, tr("Start")) {
  QLayout* offers = makeOffers();
  datasets_->setEmptyText(tr("No datasets yet. Import files to make one."));
  datasets_->setWideColumn(0);
  runs_->setWideColumn(1);
  QBoxLayout* content =
      column({makeParagraph(tr("What would you like to find out?"), Role::Muted), offers,
              Grow{row({Grow{column({makeLabel(tr("Recent datasets"), Role::Heading), datasets_})},
                        Grow{column({makeLabel(tr("Recent runs"), Role::Heading), runs_})}})}});
  content->setSpacing(16);
  setContent(content);

  connect(&session, &Session::datasetsChanged, this, &StartPage::listDatasets);
  connect(&session, &Session::runsChanged, this, &StartPage::listRuns);
  for (const auto signal : {&TableView::clicked, &TableView::activated}) {
    connect(datasets_, signal, this, [this, &session](const QModelIndex& index) {
      Q_EMIT session.datasetWanted(datasetNames_.at(index.row()));
      Q_EMIT session.pageWanted(PageId::Datasets);
    });
    connect(runs_, signal, this, [this, &session](const QModelIndex& index) {
      Q_EMIT session.resultsWanted(runIds_.at(index.row()));
      Q_EMIT session.pageWanted(PageId::Results);
    });
  }
}

QLayout* StartPage::makeOffers() {
  const auto planButton = [this](const QString& text, const char* name, const char* plan) {
    return makeButton(text, name, [this, plan] {
      Q_EMIT session().pageWanted(PageId::Run);
      Q_EMIT session().planOffered(readyPlan(plan));
    });
  };
  const auto search = [this] {
    const std::vector<DatasetInfo>& all = session().datasets();
    Q_EMIT session().pageWanted(PageId::Run);
    Q_EMIT session().planWanted(all.empty() ? "" : std::ranges::max(all, {}, &DatasetInfo::created).name, {});
  };
  const auto importFolder = [this] {
    askFolder(window(), tr("Import a folder"),
              [this](const std::string& folder) { Q_EMIT session().importWanted({folder}); });
  };
  const std::array offers{
      offer(tr("Compare engines on my tables"),
            tr("Bring CSV, Excel, JSON or Parquet files, and write your queries. You can also drop files on "
               "this window."),
            boxed(row({makeButton(
                           tr("Choose files…"), "startImport", [this] { Q_EMIT session().importWanted({}); },
                           Role::Primary),
                       makeButton(tr("A folder…"), "startImportFolder", importFolder)}))),
      offer(tr("Run a standard benchmark"),
            tr("22 queries derived from TPC-H, on DuckDB, PostgreSQL and SQLite."),
            planButton(tr("Open the plan"), "startStandard", "tpch-small")),
      offer(tr("Test writes"), tr("Updates, deletes and change-data capture on the table formats of a lake."),
            planButton(tr("Open the plan"), "startWrites", "changes-small")),
      offer(tr("Test a stream"), tr("How soon events from Kafka can be queried, and at what rate."),
            planButton(tr("Open the plan"), "startStream", "stream-small")),
      offer(tr("Search by keywords"), tr("Your newest dataset as one graph, or else generated papers."),
            makeButton(tr("Open the plan"), "startPlan", search)),
      offer(tr("See it work"),
            tr("A small benchmark with live charts. It takes a few seconds and needs no files."),
            makeButton(tr("Run the demo"), "runDemo", [this] { runDemo(); }))};
  auto* grid = new QGridLayout;
  grid->setSpacing(8);
  for (int place = 0; place < std::ssize(offers); ++place) {
    grid->addWidget(offers.at(place), place / 3, place % 3);
    grid->setColumnStretch(place % 3, 1);
  }
  return grid;
}

void StartPage::runDemo() {
  session().startRun(readyPlan("demo"));
}

void StartPage::listDatasets() {
  std::vector<DatasetInfo> newest = session().datasets();
  std::ranges::stable_sort(newest, std::greater<>(), &DatasetInfo::created);
  newest.resize(std::min(newest.size(), kRecent));
  Table table{{{phrase("Name")}, {phrase("Format")}, {phrase("Records"), true}, {phrase("Imported")}}};
  datasetNames_.clear();
  for (const DatasetInfo& info : newest) {
    datasetNames_.push_back(info.name);
    table.rows.push_back(
        {info.name, info.format, formatCount(info.records), localTime(info.created).toStdString()});
    if (!info.problem.empty()) table.raiseAlarm(0);
  }
  datasets_->setTable(std::move(table));
}

void StartPage::listRuns() {
  Table table{{{phrase("Run"), true}, {phrase("Data")}, {phrase("Status")}, {phrase("Started")}}};
  const QString& problem = session().historyProblem();
  runs_->setEmptyText(problem.isEmpty() ? tr("No runs yet. Try the demo.") : problem);
  runIds_.clear();
  for (const RunRecord& record :
       std::span(*session().runs()).first(std::min(kRecent, session().runs()->size()))) {
    runIds_.push_back(record.id);
    table.rows.push_back({std::to_string(record.id), record.data, runStatusTitle(record.status),
                          localTime(record.started).toStdString()});
    if (hasProblem(record)) table.raiseAlarm(2);
  }
  runs_->setTable(std::move(table));
}

}  // namespace limno
