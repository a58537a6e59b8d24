#include "drivers/worker/worker_changes.h"

#include "base/json.h"
#include "base/paths.h"
#include "base/process_memory.h"
#include "drivers/common/local_files.h"
#include "drivers/common/scripted_changes.h"
#include "drivers/common/worker_channel.h"
#include "drivers/worker/worker_protocol.h"

namespace limno {
namespace {

class WorkerChanges : public ScriptedChanges {
 public:
  WorkerChanges(const ChangeWorker& worker, const Setup& setup, std::string folder, const Job& job)
      : ScriptedChanges(setup, worker.sql),
        worker_(worker),
        folder_(std::move(folder)),
        metadataPaths_(worker.metadataPaths),
        startFields_{{"options", setup.options}} {
    if (!worker.catalogCommand.empty())
      startFields_["catalog"] =
          catalog_.emplace(worker.catalogCommand, folder_).ask({{"folder", folder_}}, job);
    start(job);
  }

  SqlFacts facts() const override { return {version_, "disk"}; }

  void openSessions(int count, const Job& job) override {
    for (int session = 1; session <= count; ++session) {
      channel_->ask({{"op", "connect"}, {"client", session}}, job);
      runIfAny("session", session, job);
    }
  }

  StoredFiles files(const Job& /*job*/) override {
    return {filesBelow(joinPath(folder_, worker_.tablesFolder), metadataPaths_)};
  }

  // A worker that can't stop a statement replies with an error.
  bool recover(const Job& job) override {
    if (!channel_->resume()) return false;
    channel_->ask({{"op", "cancel"}}, job);
    return true;
  }

  void killWriter() override { channel_->kill(); }

  void restartWriter(const Job& job) override {
    start(job);
    open(false, job);
    makeView(job);
  }

  std::optional<uint64_t> peakMemory() const override { return peakMemoryOfProcessTree(channel_->process()); }
  std::string errorLogTail() override { return channel_->errorLogTail(); }

 private:
  void start(const Job& job) {
    version_ = versionIn(
        greetWorker(channel_.emplace(worker_.command, folder_), setup(), folder_, startFields_, job));
  }

  void open(bool isNew, const Job& job) {
    channel_->ask({{"op", "open"}, {"is_new", isNew}, {"table", {{"name", table()}, {"key", shape().key}}}},
                  job);
    runIfAny("session", 0, job);
  }

  void execute(const std::string& statement, int session, const Job& job) override {
    channel_->ask({{"op", "write"}, {"client", session}, {"sql", Json::array({statement})}}, job);
  }

  NativeAnswer select(const std::string& query, int session, const Job& job) override {
    return channel_->askForAnswer({{"op", "select"}, {"client", session}, {"sql", Json::array({query})}},
                                  job);
  }

  void offer(const StagedTable& batch, const std::string& name, const Job& job) override {
    channel_->ask({{"op", "changes"}, {"name", name}, {"path", batch.path}}, job);
  }

  std::vector<std::string> replaceTable(const std::string& /*earlier*/, const Job& job) override {
    if (!worker_.takesNested && shape().hasNestedValues())
      throw Unsupported(phrase("Limno gives {} no lists, maps, structs or bytes", setup().engine));
    open(true, job);
    runIfAny("create table", 0, job);
    std::vector<std::string> settings{"format = " + formatOf(setup())};
    for (const auto& [name, value] : setup().settings)
      settings.push_back(fmt::format("{} = {}", name, value));
    return settings;
  }

  ChangeWorker worker_;
  std::string folder_;
  std::regex metadataPaths_;
  Json startFields_;
  std::optional<WorkerChannel> catalog_;
  std::optional<WorkerChannel> channel_;
  std::string version_;
};

}  // namespace

std::unique_ptr<ChangeEngine> startChangeWorker(const ChangeWorker& worker, const Setup& setup,
                                                const std::string& folder, const Job& job) {
  return std::make_unique<WorkerChanges>(worker, setup, folder, job);
}

}  // namespace limno
