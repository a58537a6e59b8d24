#include "pages/start_page.h"

#include "base/units.h"
#include "harness/plan/plan_file.h"
#include "report/wording.h"

namespace limno {
namespace {

constexpr size_t kRecent = 10;

QWidget* offer(const QString& heading, const QString& text, QPushButton* button) {
  QWidget* frame = card(column({makeLabel(heading, Role::Heading), makeParagraph(text, Role::Muted),
                                Stretch{}, row({button, Stretch{}})}));
  frame->layout()->setContentsMargins(16, 14, 16, 14);
  return frame;
}

}  // namespace

StartPage::StartPage(Session& session) : Page(session, tr("Start")) {
  QPushButton* demo = makeButton(tr("Run the demo"), "runDemo", [this] { runDemo(); }, Role::Primary);
  QPushButton* import =
      makeButton(tr("Import files…"), "startImport", [&session] { Q_EMIT session.importWanted({}); });
  QBoxLayout* offers =
      row({Grow{offer(tr("See it work"),
                      tr("A benchmark on generated papers, with live charts. It takes a few seconds and "
                         "needs no files."),
                      demo)},
           Grow{offer(tr("Bring your data"),
                      tr("Limno turns your files into one keyword graph. You can also drop files or a folder "
                         "on this window."),
                      import)},
           Grow{offer(tr("Measure"),
                      tr("Sweep a dataset over scales. Answers are checked, and every run is kept."),
                      makePageButton(tr("Set up a run"), "startPlan", PageId::Run))}});
  datasets_->setEmptyText(tr("No datasets yet. Import files to make one."));
  datasets_->setWideColumn(0);
  runs_->setWideColumn(1);
  QBoxLayout* content =
      column({makeParagraph(tr("Limno is a benchmarking workbench for data lakes."), Role::Muted), offers,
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

void StartPage::runDemo() {
  session().startRun(readyPlan("demo"));
}

void StartPage::listDatasets() {
  std::vector<DatasetInfo> newest = session().datasets();
  std::ranges::stable_sort(newest, std::greater<>(), &DatasetInfo::created);
  newest.resize(std::min(newest.size(), kRecent));
  Table table{{{phrase("Name")}, {phrase("Format")}, {phrase("Nodes"), true}, {phrase("Imported")}}};
  datasetNames_.clear();
  for (const DatasetInfo& info : newest) {
    datasetNames_.push_back(info.name);
    table.rows.push_back(
        {info.name, info.format, formatCount(info.nodes), localTime(info.created).toStdString()});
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
