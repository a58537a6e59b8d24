#pragma once

#include <QObject>
#include <QThreadPool>

#include <cstdint>

#include "harness/plan/plan.h"
#include "models/run_model.h"
#include "report/charts/chart.h"
#include "session/live_feed.h"
#include "support/job_queue.h"
#include "workspace/dataset.h"
#include "workspace/output_guard.h"
#include "workspace/workspace.h"

namespace limno {

// The pages are in the sidebar's order.
enum class PageId : uint8_t { Start, Datasets, Queries, Run, Live, Results, History, Engines };

// A file dialog has asked before a file is replaced, so this guard refuses only what is never an output.
OutputGuard guardForChosenPaths(const Workspace& workspace);

// The pages share the workspace's contents, the jobs and their requests to each other through the session.
// Nothing here waits for the disk.
class Session : public QObject {
  Q_OBJECT

 public:
  explicit Session(Workspace workspace);
  ~Session() override;

  const Workspace& workspace() const { return workspace_; }
  JobQueue& jobs() { return jobs_; }

  // Returns the name of a setting that holds for this workspace alone.
  QString settingNamed(const QString& name) const;

  bool isLoaded() const { return loaded_; }
  const std::vector<DatasetInfo>& datasets() const { return datasets_; }
  const DatasetInfo* findDataset(const std::string& name) const;
  const std::vector<std::string>& querySets() const { return querySets_; }
  // Returns the newest first.
  const RunList& runs() const { return runs_; }
  // Returns why the runs could not be read the last time, or an empty text.
  const QString& historyProblem() const { return historyProblem_; }

  // Reads the lists again, and then calls back.
  void refresh(Continuation then = {});
  // Makes a small change to the workspace. Changes happen in order, and before any work that afterUpdates()
  // wraps later. A failure is shown to the user.
  void update(std::function<void(const Workspace&)> work, Continuation then = {}, Continuation ifFailed = {});
  // Works like update() for a file outside the workspace, which is then offered to the user.
  void saveFile(const std::string& path, std::function<void(const Workspace&)> write, Continuation then = {});
  template <class Work>
  auto afterUpdates(Work work) const {
    return [changes = updates_, workspace = workspace_, work = std::move(work)](const Job& job) {
      changes->waitForDone();
      return work(workspace, job);
    };
  }

  // Unless told to replace, these number a name that is taken by the time the job starts.
  void importFiles(const ImportOptions& options, const std::string& name, bool replace = false,
                   const std::string& tableKeys = {});
  void generate(const GeneratorChoice& generator, const std::string& name);
  void startRun(const Plan& plan, const std::string& label = {});
  // Does what `limno run --check` does.
  void tryPlan(const Plan& plan);
  // Writes the report into a new folder inside this one.
  void exportReport(const std::vector<int64_t>& runs, const std::string& folder);
  // The path's ending chooses PNG, SVG or PDF.
  void exportChart(const Chart& chart, const std::string& path);

 Q_SIGNALS:
  void datasetsChanged();
  void querySetsChanged();
  void runsChanged();
  // These come after the lists have changed. A deleted set's new name is empty.
  void datasetRenamed(const std::string& name, const std::string& newName);
  void querySetRenamed(const std::string& name, const std::string& newName);
  void enginesChanged();
  // A job that a listener adds now is done before the measuring starts.
  void aboutToMeasure();
  void runStarted(const std::shared_ptr<limno::LiveFeed>& feed, const limno::RunRecord& record);
  void runEnded(const limno::RunRecord& record);

  void problem(const QString& message);
  // The path names a file or folder to offer, if there is one.
  void notice(const QString& message, const QString& path = {});

  // Each of these says what a page should show, without turning to it.
  void datasetWanted(const std::string& name);
  void planWanted(const std::string& dataset, const std::string& querySet);
  void planOffered(const limno::Plan& plan);
  // The Run page takes this `sql` plan only if its own has other data or queries.
  void sqlPlanWanted(const limno::Plan& plan);
  void sqlEditorWanted(const std::string& dataset);
  void sqlEditorWantedFor(const limno::Plan& plan);
  void resultsWanted(int64_t run);
  void importWanted(const std::vector<std::string>& paths);  // none: ask for them
  void pageWanted(limno::PageId page);

 private:
  struct Lists;

  void takeLists(Lists lists);
  void addDataset(const QString& title, std::function<DatasetInfo(const Workspace&, const Job&)> make);

  Workspace workspace_;
  bool loaded_ = false;
  std::vector<DatasetInfo> datasets_;
  std::vector<std::string> querySets_;
  RunList runs_ = std::make_shared<std::vector<RunRecord>>();
  QString historyProblem_;
  std::vector<Continuation> afterRefresh_;
  Loader lister_;
  std::shared_ptr<QThreadPool> updates_ = std::make_shared<QThreadPool>();
  JobQueue jobs_;
};

}  // namespace limno
