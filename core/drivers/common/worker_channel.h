#pragma once

#include <nlohmann/json_fwd.hpp>

#include <condition_variable>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "base/programs.h"
#include "capabilities/native_answer.h"
#include "harness/samples/profile.h"

namespace limno {

// A channel sends requests to a worker process and matches the replies by their ids. Any number of threads
// may ask at once. The worker dies with this object, or with this process.
class WorkerChannel {
 public:
  WorkerChannel(const std::vector<std::string>& command, const std::string& folder,
                const std::map<std::string, std::string>& environment = {});
  WorkerChannel(const WorkerChannel&) = delete;
  WorkerChannel& operator=(const WorkerChannel&) = delete;
  ~WorkerChannel();

  // Throws EngineError if the reply reports an error, and runtime_error if the worker has ended or prints
  // anything but replies.
  nlohmann::ordered_json ask(nlohmann::ordered_json request, const Job& job);
  // Sends a statement with the limits on its answer's size, and throws as ask() does. The time is the
  // worker's own if it reports one, and else runs until its reply has arrived.
  NativeAnswer askForAnswer(nlohmann::ordered_json request, const Job& job);
  // Sends a `profile` request, and throws as ask() does.
  Profile askForProfile(nlohmann::ordered_json request, const Job& job);
  // Returns the sum of the CPU times that the worker has reported with its answers, if any.
  std::optional<double> reportedCpuSeconds();

  // Abandons the open requests after a Cancel or a deadline, so that new ones can be sent. Returns false if
  // the worker has failed in any other way. No thread may be in ask() during this call.
  bool resume();

  // Kills the worker and all that it has started, which fails the open requests.
  void kill() const;
  int process() const { return child_.id(); }
  // No thread may be in ask() during this call.
  std::string errorLogTail() { return child_.errorLogTail(); }

 private:
  struct Reply {
    std::shared_ptr<nlohmann::ordered_json> content;
    double arrival = 0;  // on the steady clock, before it was parsed
  };

  Reply exchange(nlohmann::ordered_json request, const Job& job);
  Reply awaitReply(uint64_t id, const Job& job);
  void readOneReply(std::unique_lock<std::mutex>& lock, const Job& job);

  ChildProcess child_;
  Watchdog watchdog_;
  std::mutex writing_;
  std::mutex mutex_;
  std::condition_variable replied_;
  uint64_t lastId_ = 0;
  std::map<uint64_t, Reply> awaited_;  // without content until it has come
  bool hasReader_ = false;
  std::exception_ptr failure_;
  std::optional<double> cpuSeconds_;
};

}  // namespace limno
