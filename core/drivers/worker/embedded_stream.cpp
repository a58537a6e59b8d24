#include "drivers/worker/embedded_stream.h"

#include "base/json.h"
#include "base/process_memory.h"
#include "drivers/common/stream_sql.h"
#include "drivers/common/worker_stream.h"
#include "drivers/worker/worker_protocol.h"

namespace limno {
namespace {

class EmbeddedStream : public WorkerStream {
 public:
  EmbeddedStream(std::vector<std::string> command, const Setup& setup, const std::string& folder,
                 const Job& job)
      : WorkerStream(folder), command_(std::move(command)), setup_(setup), sql_(setup) {
    startProcess(job);
  }

  SqlFacts facts() const override { return {version_, "disk"}; }

  void load(const std::vector<StagedTable>& tables, const Job& job) override {
    for (const StagedTable& table : tables)
      channel_->ask({{"op", "table"}, {"table", tableToJson(table)}}, job);
  }

  void begin(const StreamTask& task, const Job& job) override {
    channel_->ask({{"op", "sql"}, {"sql", sql_.statements("create")}}, job);
    launch(task, sql_.describe(task), job);
  }

 private:
  void startProcess(const Job& job) {
    version_ =
        versionIn(greetWorker(channel_.emplace(command_, folder()), setup_, folder(), Json::object(), job));
  }

  WorkerChannel& channel() override { return *channel_; }
  void restartWorker(const Job& job) override { startProcess(job); }
  std::optional<uint64_t> peakMemorySinceRestart() const override {
    return peakMemoryOfProcessTree(channel_->process());
  }

  std::vector<std::string> command_;
  Setup setup_;
  StreamSql sql_;
  std::optional<WorkerChannel> channel_;  // empty only while it is replaced
  std::string version_;
};

}  // namespace

std::unique_ptr<StreamEngine> startEmbeddedStream(const std::vector<std::string>& command, const Setup& setup,
                                                  const std::string& folder, const Job& job) {
  return std::make_unique<EmbeddedStream>(command, setup, folder, job);
}

}  // namespace limno
