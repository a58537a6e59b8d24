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

// Requests to a worker process and its replies, matched by their ids. Any number of threads may ask at once.
// The worker dies with this object, or with this process.
class WorkerChannel {
 public:
  WorkerChannel(const std::vector<std::string>& command, const std::string& folder,
                const std::map<std::string, std::string>& environment = {});
  WorkerChannel(const WorkerChannel&) = delete;
  WorkerChannel& operator=(const WorkerChannel&) = delete;
  ~WorkerChannel();

  // Throws EngineError for a reply that tells of an error, and runtime_error if the worker has ended or
  // prints anything but replies.
  nlohmann::ordered_json ask(nlohmann::ordered_json request, const Job& job);
  // Likewise for the answer to a statement. The request tells the worker how large that may be.
  ResultSet askForRows(nlohmann::ordered_json request, const Job& job);

  // After a Cancel or a deadline: lets go of the open requests, so that new ones can be asked. False if the
  // worker has failed in any other way. Only while no thread asks.
  bool resume();

  int process() const { return child_.id(); }
  // Only while no thread asks.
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
