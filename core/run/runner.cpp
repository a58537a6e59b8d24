#include "run/runner.h"

#include <algorithm>

#include "base/clock.h"
#include "base/error.h"
#include "base/machine.h"
#include "base/parallel.h"
#include "base/paths.h"
#include "base/temporary_folder.h"
#include "harness/dataset_plans.h"
#include "harness/install/own_namespace.h"
#include "harness/plan/plan_file.h"
#include "harness/suite.h"
#include "history/history.h"
#include "tables/staging/staging_cache.h"
#include "text/strings.h"
#include "workspace/measurement_lock.h"

namespace limno {
namespace {

class HistoryRecorder : public Recorder {
 public:
  HistoryRecorder(History& history, RunRecord& record, const RunOptions& options)
      : history_(history), record_(record), options_(options) {}

  size_t add(const Sample& sample) override {
    ids_.push_back(history_.add(record_.id, sample));
    samples_.push_back(sample);
    if (options_.onSample) options_.onSample(sample);
    return ids_.size() - 1;
  }

  void revise(size_t place, const Judgement& judgement) override {
    history_.revise(ids_.at(place), judgement);
    samples_[place].take(judgement);
    if (options_.onRevised) options_.onRevised(place, judgement);
  }

  std::span<const Sample> samples() const override { return samples_; }

  void addProfile(const Profile& profile) override { history_.add(record_.id, profile); }

  void addQuery(const AskedQuery& asked) override { history_.add(record_.id, asked); }

  void warn(const std::string& warning) override {
    if (std::ranges::find(record_.warnings, warning) != record_.warnings.end()) return;
    record_.warnings.push_back(warning);
    history_.update(record_);
    if (options_.onWarning) options_.onWarning(warning);
  }

  void addConditions(const Properties& conditions) override {
    record_.conditions.insert(conditions.begin(), conditions.end());
    history_.update(record_);
  }

  void addEnvironment(const Properties& facts) override {
    record_.environment.insert(facts.begin(), facts.end());
    history_.update(record_);
  }

  Status worstStatus() const {
    Status worst = Status::Ok;
    for (const Sample& sample : samples_) {
      if (sample.status != Status::Unsupported) worst = std::max(worst, sample.status);
    }
    return worst;
  }

 private:
  History& history_;
  RunRecord& record_;
  const RunOptions& options_;
  std::vector<Sample> samples_;
  std::vector<int64_t> ids_;  // of those in the history
};

std::vector<std::string> hostCommand(const RunOptions& options) {
  if (!options.hostCommand.empty()) return options.hostCommand;
  return {siblingProgram("limno"), kHostCommand};
}

RunRecord newRecord(Plan plan, const RunOptions& options) {
  // A dataset stands for its files, but its keys are recorded, as they may be changed later.
  if (!plan.data.dataset.empty()) plan.data.sources.clear();
  RunRecord record{.label = options.label,
                   .started = utcTimestamp(),
                   .planName = plan.name,
                   .plan = planTextWithoutSecrets(plan),
                   .suite = plan.suite,
                   .environment = describeMachine()};
  std::vector<std::string> threads;
  threads.reserve(plan.threads.size());
  for (const size_t count : plan.threads)
    threads.push_back(std::to_string(count > 0 ? count : hardwareThreads()));
  record.environment["threads"] = joined(threads, ", ");
  record.environment["front end"] = options.frontEnd;
  return record;
}

}  // namespace

RunRecord runPlan(const Workspace& workspace, const Plan& given, const RunOptions& options, const Job& job) {
  checkLabel(options.label);
  const Plan plan = withDatasetFiles(given, workspace, job);
  // Even reading the data would disturb another run, so the lock comes first. But taking it creates the
  // workspace, which bad input should not do. So a missing workspace, which can have no other run, is locked
  // only after preparing, unless preparing writes into it.
  MeasurementLock lock(workspace);
  const std::string scratchPath = workspace.path(kScratchFolder);
  std::optional<ScratchFolder> scratch;  // only the lock's holder may remove it
  const auto takeTurn = [&] {
    if (!lock.tryAcquire() && options.onWaiting) options.onWaiting();
    lock.acquire(job);
    History(workspace).markRunningAsInterrupted();  // this also finds damage before the long part
    removeTree(scratchPath);                        // a killed run may have left it
    pruneStagedTables(workspace.path(kStagedTablesFolder));
    scratch.emplace(scratchPath);
    workspace.create(kScratchFolder);
  };
  if (pathExists(workspace.root()) || !plan.data.generator.empty() ||
      findSuite(plan.suite).preparesInScratchFolder)
    takeTurn();
  const SuiteContext context{plan, workspace, scratchPath, hostCommand(options), job};
  const std::unique_ptr<SuiteRun> suite = findSuite(plan.suite).prepare(context);
  if (!scratch) takeTurn();

  History history(workspace, History::Access::Create);
  RunRecord record = newRecord(plan, options);
  suite->describe(record);
  record.id = history.begin(record);
  if (options.onStarted) options.onStarted(record);

  HistoryRecorder recorder(history, record, options);
  const std::vector<std::string> leftBefore = OwnNamespace::leftovers(scratchPath);
  try {
    suite->measure(recorder);
    record.status = statusName(recorder.worstStatus());
  } catch (const Canceled&) {
    record.status = statusName(Status::Canceled);
  } catch (const std::exception& error) {
    record.status = statusName(Status::Failed);
    record.error = error.what();
  }
  for (const std::string& name : OwnNamespace::leftovers(scratchPath)) {
    if (std::ranges::count(leftBefore, name) == 0)
      recorder.warn(
          phrase("{} may be left in your lake or on your brokers; the next run there will remove it", name));
  }
  record.finished = utcTimestamp();
  history.finish(record);
  return record;
}

RecordedRun runToItsEnd(const Workspace& workspace, const Plan& plan, const RunOptions& options,
                        const Job& job) {
  const RunRecord record = runPlan(workspace, plan, options, job);
  if (record.status == statusName(Status::Canceled)) throw Canceled();
  if (!record.error.empty()) throw std::runtime_error(record.error);
  return History(workspace).load(std::to_string(record.id));
}

std::vector<std::string> checkPlan(const Workspace& workspace, const Plan& plan, const RunOptions& options,
                                   const Job& job) {
  checkLabel(options.label);
  const TemporaryFolder scratch;
  const Plan withFiles = withDatasetFiles(plan, workspace, job);
  const SuiteContext context{withFiles, workspace, scratch.path(), hostCommand(options), job, true};
  return findSuite(plan.suite).prepare(context)->check();
}

}  // namespace limno
