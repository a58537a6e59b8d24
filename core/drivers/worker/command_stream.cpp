#include "drivers/worker/command_stream.h"

#include <csignal>

#include "base/atomic_file.h"
#include "base/json.h"
#include "base/paths.h"
#include "base/process_memory.h"
#include "base/programs.h"
#include "drivers/common/stream_sql.h"
#include "harness/plan/budget.h"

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
    Json description = sql_.describe(task);
    description.update({{"create", sql_.statements("create")},
                        {"threads", *setup_.threads},
                        {"memory", memoryBudgetOf(setup_)},
                        {"settings", setup_.settings},
                        {"folder", joinPath(folder_, task.input)}});
    makeFolders(description.at("folder"));
    for (const StagedTable& table : tables_) description["tables"].push_back(tableToJson(table));
    const std::string path = joinPath(folder_, "stream.json");
    writeFileAtomically(path, jsonText(description, 2));
    ChildOptions options{.folder = setup_.workingFolder,
                         .environment = {{"LIMNO_BROKERS", task.brokers.address},
                                         {"LIMNO_INPUT_TOPIC", task.input},
                                         {"LIMNO_OUTPUT_TOPIC", task.output},
                                         {"LIMNO_STREAM", path}}};
    options.environment.insert(setup_.environment.begin(), setup_.environment.end());
    watchdog_.emplace(child_.emplace(loggingTo(log(), setup_.command), options));
  }

  void check(const Job& /*job*/) override {
    if (child_->hasEnded()) throw std::runtime_error(child_->describeEnd());
  }

  void end(const Job& /*job*/) override {
    peakMemory_ = std::max(peakMemory_.value_or(0), peakMemoryOfProcessTree(child_->id()));
    stop();
  }

  std::optional<uint64_t> peakMemory() const override { return peakMemory_; }
  std::string errorLogTail() override { return endOfLog(log()); }

 private:
  std::string log() const { return joinPath(folder_, "log"); }

  void stop() {
    constexpr double kSecondsToTidyUp = 5;
    if (child_ && !child_->hasEnded()) {
      kill(-child_->id(), SIGTERM);
      child_->waitForEnd(kSecondsToTidyUp);
    }
    watchdog_.reset();
    child_.reset();
  }

  Setup setup_;
  std::string folder_;
  StreamSql sql_;
  std::vector<StagedTable> tables_;
  std::optional<ChildProcess> child_;
  std::optional<Watchdog> watchdog_;
  std::optional<uint64_t> peakMemory_;
};

}  // namespace

std::unique_ptr<StreamEngine> startCommandStream(const Setup& setup, const std::string& folder,
                                                 const Job& /*job*/) {
  return std::make_unique<CommandStream>(setup, folder);
}

std::string commandStreamSql(const Setup& /*setup*/) {
  return streamSqlText({}, "double precision");
}

}  // namespace limno
