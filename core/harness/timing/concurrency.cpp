#include "harness/timing/concurrency.h"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

#include "base/parallel.h"

namespace limno {
namespace {

class ClientThreads {
 public:
  ClientThreads(size_t clients, const Schedule& schedule, const Job& job, const Clock& clock)
      : clients_(clients), schedule_(schedule), job_(job), clock_(clock) {}

  void serve(size_t number, const ConcurrentClient& client) {
    waitForOthers();
    Latencies latencies;
    double now = start_;
    try {
      for (auto next = schedule_(number, 0); next && waitUntil(next->due);
           next = schedule_(number, now - start_)) {
        const double before = next->due ? start_ + *next->due : clock_();
        client.ask(next->query);
        now = clock_();
        latencies.add(now - before);
        client.keep(next->query);
      }
    } catch (...) {
      abandon();
    }
    const std::lock_guard lock(mutex_);
    times_.seconds = std::max(times_.seconds, now - start_);
    times_.latencies.add(latencies);
  }

  // Stops all clients, and fails the run with the current exception.
  void abandon() {
    const std::lock_guard lock(mutex_);
    isAbandoned_ = true;
    if (!error_) error_ = std::current_exception();
    allArrived_.notify_all();
  }

  ConcurrentTimes finish() {
    if (error_) std::rethrow_exception(error_);

    return std::move(times_);
  }

 private:
  void waitForOthers() {
    std::unique_lock lock(mutex_);
    if (++arrived_ == clients_) {
      start_ = clock_();
      allArrived_.notify_all();
    }
    allArrived_.wait(lock, [&] { return arrived_ == clients_ || error_; });
  }

  // Returns false if the run is abandoned.
  bool waitUntil(std::optional<double> due) {
    constexpr double kLongestSleep = 0.05;
    while (due && !isAbandoned_) {
      const double left = start_ + *due - clock_();
      if (left <= 0) break;
      sleepSeconds(std::min(left, kLongestSleep));
      job_.checkpoint();
    }
    return !isAbandoned_;
  }

  size_t clients_;
  const Schedule& schedule_;
  const Job& job_;
  const Clock& clock_;
  std::atomic<bool> isAbandoned_ = false;
  std::mutex mutex_;
  std::condition_variable allArrived_;
  size_t arrived_ = 0;
  double start_ = 0;
  ConcurrentTimes times_;
  std::exception_ptr error_;
};

}  // namespace

Facts ConcurrentTimes::percentiles() const {
  Facts supported;
  for (const auto& [percent, fewest] : {std::pair<size_t, size_t>{50, 1}, {95, 20}, {99, 100}}) {
    if (latencies.count() >= fewest) supported["p" + std::to_string(percent)] = latencies.percentile(percent);
  }
  return supported;
}

ConcurrentTimes runClients(const std::vector<ConcurrentClient>& clients, const Schedule& schedule,
                           int threads, const Job& job, const Clock& clock) {
  ClientThreads loop(clients.size(), schedule, job, clock);
  std::vector<std::thread> running;
  running.reserve(clients.size());
  try {
    for (size_t number = 0; number < clients.size(); ++number)
      running.emplace_back(
          [&, number] { runWithThreads(threads, [&] { loop.serve(number, clients[number]); }); });
  } catch (const std::system_error&) {
    loop.abandon();
  }
  for (std::thread& thread : running) thread.join();
  return loop.finish();
}

}  // namespace limno
