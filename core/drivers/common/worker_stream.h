#pragma once

#include <memory>

#include "capabilities/stream_engine.h"
#include "drivers/common/worker_channel.h"

namespace limno {

// This class controls a streaming job in one of Limno's workers, which all take the same requests for it.
class WorkerStream : public StreamEngine {
 public:
  explicit WorkerStream(std::string folder) : folder_(std::move(folder)) {}

  void check(const Job& job) final;
  void end(const Job& job) final;
  bool isExactlyOnce(const Job& job) final;
  void kill(const Job& job) final;
  void resume(const Job& job) final;
  std::optional<uint64_t> peakMemory() const final;
  std::string errorLogTail() final { return channel().errorLogTail(); }

 protected:
  const std::string& folder() const { return folder_; }
  virtual WorkerChannel& channel() = 0;
  // Replaces the killed worker with one that has the same tables.
  virtual void restartWorker(const Job& job) = 0;
  virtual std::optional<uint64_t> peakMemorySinceRestart() const = 0;
  // Starts the job with a description of the task, which gets a folder for checkpoints.
  void launch(const StreamTask& task, nlohmann::ordered_json description, const Job& job);

 private:
  std::string folder_;
  std::shared_ptr<nlohmann::ordered_json> description_;
  std::optional<uint64_t> peakMemoryOfKilled_;
};

}  // namespace limno
