#pragma once

#include <nlohmann/json_fwd.hpp>

#include <condition_variable>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "base/programs.h"
#include "tables/answers/result_set.h"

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
  // Returns a statement's rows, and throws as ask() does. It adds the limits on their size to the request.
  ResultSet askForRows(nlohmann::ordered_json request, const Job& job);

  // Abandons the open requests after a Cancel or a deadline, so that new ones can be sent. Returns false if
  // the worker has failed in any other way. No thread may be in ask() during this call.
  bool resume();

  int process() const { return child_.id(); }
  // No thread may be in ask() during this call.
  std::string errorLogTail() { return child_.errorLogTail(); }

 private:
  using Reply = std::unique_ptr<nlohmann::ordered_json>;

  Reply awaitReply(uint64_t id, const Job& job);
  void readOneReply(std::unique_lock<std::mutex>& lock, const Job& job);

  ChildProcess child_;
  Watchdog watchdog_;
  std::mutex writing_;
  std::mutex mutex_;
  std::condition_variable replied_;
  uint64_t lastId_ = 0;
  std::map<uint64_t, Reply> awaited_;  // null until it has come
  bool hasReader_ = false;
  std::exception_ptr failure_;
};

}  // namespace limno
