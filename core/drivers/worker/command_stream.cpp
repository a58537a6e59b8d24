#include "drivers/worker/command_stream.h"

#include <csignal>

#include "base/atomic_file.h"
#include "base/json.h"
#include "base/paths.h"
#include "base/process_memory.h"
#include "base/programs.h"
#include "drivers/common/stream_setups.h"
#include "drivers/common/stream_sql.h"
#include "harness/plan/budget.h"
#include "harness/plan/setup_options.h"

namespace limno {
namespace {

class CommandStream : public StreamEngine {
 public:
  CommandStream(Setup setup, std::string folder)
      : setup_(std::move(setup)), folder_(std::move(folder)), sql_(setup_) {}
  ~CommandStream() override { stop(); }

  SqlFacts facts() const override { return {}; }
  void load(const std::vector<StagedTable>& tables, const Job& /*job*/) override { tables_ = tables; }

  void begin(const StreamTask& task, const Job& /*job*/) override {
    task_ = task;
    start(false);
  }

  void check(const Job& /*job*/) override {
    if (child_->hasEnded()) throw std::runtime_error(child_->describeEnd());
  }

  void end(const Job& /*job*/) override {
    notePeakMemory();
    stop();
  }

  bool isExactlyOnce(const Job& /*job*/) override { return setup_.option("guarantee") == kExactlyOnce; }

  void kill(const Job& /*job*/) override {
    notePeakMemory();
    watchdog_.reset();
    child_.reset();
  }

  void resume(const Job& /*job*/) override { start(true); }

  std::optional<uint64_t> peakMemory() const override { return peakMemory_; }
  std::string errorLogTail() override { return endOfLog(log()); }

 private:
  void start(bool resumes) {
    Json description = sql_.describe(task_);
    description.update({{"resumes", resumes},
                        {"create", sql_.statements("create")},
                        {"threads", *setup_.threads},
                        {"memory", memoryBudgetOf(setup_)},
                        {"settings", setup_.settings},
                        {"folder", joinPath(folder_, task_.name)}});
    makeFolders(description.at("folder"));
    for (const StagedTable& table : tables_) description["tables"].push_back(tableToJson(table));
    const std::string path = joinPath(folder_, "stream.json");
    writeFileAtomically(path, jsonText(description, 2));
    ChildOptions options{.folder = setup_.workingFolder,
                         .environment = {{"LIMNO_BROKERS", task_.brokers.address},
                                         {"LIMNO_INPUT_TOPIC", task_.input},
                                         {"LIMNO_OUTPUT_TOPIC", task_.output},
                                         {"LIMNO_STREAM", path}}};
    options.environment.insert(setup_.environment.begin(), setup_.environment.end());
    watchdog_.emplace(child_.emplace(loggingTo(log(), setup_.command), options));
  }

  void notePeakMemory() {
    peakMemory_ = std::max(peakMemory_.value_or(0), peakMemoryOfProcessTree(child_->id()));
  }

  std::string log() const { return joinPath(folder_, "log"); }

  void stop() {
    constexpr double kSecondsToTidyUp = 5;
    if (child_ && !child_->hasEnded()) {
      ::kill(-child_->id(), SIGTERM);
      child_->waitForEnd(kSecondsToTidyUp);
    }
    watchdog_.reset();
    child_.reset();
  }

  Setup setup_;
  std::string folder_;
  StreamSql sql_;
  std::vector<StagedTable> tables_;
  StreamTask task_;
  std::optional<ChildProcess> child_;
  std::optional<Watchdog> watchdog_;
  std::optional<uint64_t> peakMemory_;
};

}  // namespace

std::unique_ptr<StreamEngine> startCommandStream(const Setup& setup, const std::string& folder,
                                                 const Job& /*job*/) {
  return std::make_unique<CommandStream>(withDefaultGuarantee(setup, kAtLeastOnce), folder);
}

std::string commandStreamSql(const Setup& /*setup*/) {
  return streamSqlText({}, "double precision");
}

}  // namespace limno
