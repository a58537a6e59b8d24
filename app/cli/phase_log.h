#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <string>
#include <thread>

namespace limno {

// A PhaseLog writes the current phase whenever that has changed, but at most once a second. So a log shows
// where a run is stuck, without a line for each quick query. It is thread-safe.
class PhaseLog {
 public:
  // `write` is called on a thread of the log's own.
  explicit PhaseLog(std::function<void(const std::string& phase)> write);
  PhaseLog(const PhaseLog&) = delete;
  PhaseLog& operator=(const PhaseLog&) = delete;
  ~PhaseLog();

  void setPhase(const std::string& phase);

 private:
  void writeChanges();

  std::function<void(const std::string&)> write_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::condition_variable stopped_;
  std::string phase_;
  bool isStopped_ = false;
  std::thread writer_;
};

}  // namespace limno
