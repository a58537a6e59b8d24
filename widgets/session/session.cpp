#include "session/session.h"

#include "base/hash.h"
#include "history/history.h"
#include "report/export/chart_drawer.h"
#include "report/wording.h"
#include "run/runner.h"
#include "support/language.h"
#include "support/text.h"
#include "workspace/datasets.h"
#include "workspace/named_store.h"

namespace limno {
namespace {

bool looksTheSame(const DatasetInfo& first, const DatasetInfo& second) {
  return std::tie(first.name, first.fingerprint, first.created, first.problem, first.tableKeys) ==
         std::tie(second.name, second.fingerprint, second.created, second.problem, second.tableKeys);
}

}  // namespace

OutputGuard guardForChosenPaths(const Workspace& workspace) {
  return OutputGuard(workspace, true);
}

struct Session::Lists {
  std::vector<DatasetInfo> datasets;
  std::vector<std::string> querySets;
  RunList runs;
  QString problem;  // a history that can't be read must not hide the rest
};

Session::Session(Workspace workspace) : workspace_(std::move(workspace)) {
  updates_->setMaxThreadCount(1);
  connect(&lister_, &Loader::failed, this, &Session::problem);
  connect(&jobs_, &JobQueue::failed, this, &Session::problem);
  connect(&jobs_, &JobQueue::canceled, this,
          [this](const QString& title) { Q_EMIT notice(tr("Canceled: %1").arg(title)); });
  refresh();
}

Session::~Session() {
  updates_->waitForDone();
}

const DatasetInfo* Session::findDataset(const std::string& name) const {
  const auto found = std::ranges::find(datasets_, name, &DatasetInfo::name);
  return found == datasets_.end() ? nullptr : &*found;
}

QString Session::settingNamed(const QString& name) const {
  return u"workspaces/%1/%2"_s.arg(toQt(hashText(hashBytes(workspace_.root()))), name);
}

void Session::refresh(Continuation then) {
  if (then) afterRefresh_.push_back(std::move(then));
  lister_.start(afterUpdates([known = runs_](const Workspace& workspace, const Job&) {
                  Lists lists{listDatasets(workspace), NamedStore::ofQuerySets(workspace).names(), known};
                  try {
                    const History history(workspace);
                    std::vector<RunRecord> runs = history.runs();
                    if (runs != *known)
                      lists.runs = std::make_shared<std::vector<RunRecord>>(std::move(runs));
                    history.verifyRecords();
                  } catch (const std::exception& error) {
                    lists.problem = toQt(error.what());
                  }
                  return lists;
                }),
                [this](Lists lists) { takeLists(std::move(lists)); });
}

void Session::takeLists(Lists lists) {
  const bool first = !std::exchange(loaded_, true);
  datasets_.swap(lists.datasets);
  querySets_.swap(lists.querySets);
  runs_.swap(lists.runs);
  historyProblem_.swap(lists.problem);
  if (first || !std::ranges::equal(datasets_, lists.datasets, looksTheSame)) Q_EMIT datasetsChanged();
  if (first || querySets_ != lists.querySets) Q_EMIT querySetsChanged();
  if (first || runs_ != lists.runs || historyProblem_ != lists.problem) Q_EMIT runsChanged();
  if (historyProblem_ != lists.problem && !historyProblem_.isEmpty()) Q_EMIT problem(historyProblem_);
  for (const Continuation& then : std::exchange(afterRefresh_, {})) then();
}

void Session::update(std::function<void(const Workspace&)> work, Continuation then, Continuation ifFailed) {
  updates_->start([this, work = std::move(work), then = std::move(then), ifFailed = std::move(ifFailed)] {
    Continuation next = [this, then] { refresh(then); };
    try {
      work(workspace_);
    } catch (const std::exception& error) {
      next = [this, ifFailed, message = toQt(error.what())] {
        if (ifFailed) ifFailed();
        Q_EMIT problem(message);
        refresh();
      };
    }
    QMetaObject::invokeMethod(this, next, Qt::QueuedConnection);
  });
}

void Session::saveFile(const std::string& path, std::function<void(const Workspace&)> write,
                       Continuation then) {
  const auto checkAndWrite = [path, write = std::move(write)](const Workspace& workspace) {
    guardForChosenPaths(workspace).check(path);
    write(workspace);
  };
  update(checkAndWrite, [this, path, then = std::move(then)] {
    if (then) then();
    Q_EMIT notice(tr("Saved %1").arg(toQt(path)), toQt(path));
  });
}

void Session::addDataset(const QString& title,
                         std::function<DatasetInfo(const Workspace&, const Job&)> make) {
  jobs_.add(title, afterUpdates([this, make = std::move(make)](const Workspace& workspace,
                                                               const Job& job) -> Continuation {
              return [this, info = make(workspace, job)] {
                Q_EMIT notice(info.warnings.empty()
                                  ? tr("The dataset “%1” is ready.").arg(toQt(info.name))
                                  : tr("The dataset “%1” is ready, with warnings.").arg(toQt(info.name)));
                refresh([this, name = info.name] { Q_EMIT datasetWanted(name); });
              };
            }));
}

void Session::importFiles(const ImportOptions& options, const std::string& name, bool replace,
                          const std::string& tableKeys) {
  addDataset(tr("Importing %1").arg(toQt(name)), [=](const Workspace& workspace, const Job& job) {
    return importDataset(workspace, options,
                         replace ? name : NamedStore::ofDatasets(workspace).freeName(name), job, tableKeys)
        .dataset.info;
  });
}

void Session::generate(const GeneratorChoice& generator, const std::string& name) {
  addDataset(tr("Generating %1").arg(toQt(name)), [=](const Workspace& workspace, const Job& job) {
    return generateDataset(workspace, generator, NamedStore::ofDatasets(workspace).freeName(name), job)
        .dataset.info;
  });
}

void Session::startRun(const Plan& plan, const std::string& label) {
  Q_EMIT aboutToMeasure();
  const auto feed = std::make_shared<LiveFeed>();
  RunOptions options{.label = label, .frontEnd = "window"};
  options.onSample = [feed](const Sample& sample) { feed->add(sample); };
  options.onRevised = [feed](size_t place, const Judgement& judgement) { feed->revise(place, judgement); };
  options.onStarted = [this, feed](const RunRecord& record) {
    feed->setRecord(record);
    const auto announce = [this, feed, record] {
      Q_EMIT runStarted(feed, record);
      refresh();
    };
    QMetaObject::invokeMethod(this, announce, Qt::QueuedConnection);
  };
  jobs_.add(
      tr("Running %1").arg(toQt(plan.name)),
      afterUpdates([this, plan, options, feed](const Workspace& workspace, const Job& job) -> Continuation {
        try {
          feed->setRecord(runPlan(workspace, plan, options, job));
        } catch (const std::exception& error) {
          // Its end could not be saved, as on a full disk. Those who follow it must still hear of it.
          RunRecord broken = feed->record();
          if (broken.id == 0) throw;
          broken.status = kInterrupted;
          broken.error = error.what();
          feed->setRecord(broken);
        }
        return [this, record = feed->record()] {
          Q_EMIT notice(
              tr("%1 has ended: %2").arg(toQt(runTitle(record)), toQt(runStatusTitle(record.status))));
          if (!record.error.empty()) Q_EMIT problem(toQt(record.error));
          refresh([this, record] { Q_EMIT runEnded(record); });
        };
      }));
}

void Session::tryPlan(const Plan& plan) {
  jobs_.add(tr("Checking %1").arg(toQt(plan.name)),
            afterUpdates([this, plan](const Workspace& workspace, const Job& job) -> Continuation {
              return [this, warnings = checkPlan(workspace, plan, {}, job)] {
                Q_EMIT notice(warnings.empty() ? tr("The plan can run.")
                                               : tr("The plan can run, but: %1").arg(linesToQt(warnings)));
              };
            }));
}

void Session::exportReport(const std::vector<int64_t>& runs, const std::string& folder) {
  const ChartDrawer drawer = chartDrawerIn(currentLanguage().toStdString());
  jobs_.add(tr("Writing the report"),
            afterUpdates([=, this](const Workspace& workspace, const Job& job) -> Continuation {
              std::vector<Analysis> analyses;
              analyses.reserve(runs.size());
              for (const int64_t run : runs)
                analyses.push_back(analyze(History(workspace).load(std::to_string(run))));
              const std::string target = freeFolder(
                  folder, runs.size() == 1 ? fmt::format("limno-run-{}", runs.front()) : "limno-report");
              return [this, target,
                      written = writeReport(analyses, target, drawer, job, guardForChosenPaths(workspace))] {
                Q_EMIT notice(tr("The report is in %1").arg(toQt(target)), toQt(written.paths.back()));
                if (!written.whyNoCharts.empty()) Q_EMIT problem(toQt(written.whyNoCharts));
              };
            }));
}

void Session::exportChart(const Chart& chart, const std::string& path) {
  const ChartDrawer drawer = chartDrawerIn(currentLanguage().toStdString());
  jobs_.add(tr("Saving the chart"), [=, this](const Job& job) -> Continuation {
    guardForChosenPaths(workspace_).check(path);
    drawChartFile(chart, path, drawer, job);
    return [this, path] { Q_EMIT notice(tr("Saved %1").arg(toQt(path)), toQt(path)); };
  });
}

}  // namespace limno
