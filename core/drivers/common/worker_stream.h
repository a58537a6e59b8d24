#pragma once

#include "capabilities/stream_engine.h"
#include "drivers/common/worker_channel.h"

namespace limno {

// This class controls a streaming job in one of Limno's workers, which all take the same requests for it.
class WorkerStream : public StreamEngine {
 public:
  void check(const Job& job) final;
  void end(const Job& job) final;
  std::string errorLogTail() final { return channel().errorLogTail(); }

 protected:
  virtual WorkerChannel& channel() = 0;
  // Starts the job. `task` is the whole description that the job receives.
  void launch(const nlohmann::ordered_json& task, const Job& job);
};

}  // namespace limno
