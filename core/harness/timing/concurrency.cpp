#include "harness/timing/concurrency.h"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <limits>
#include <mutex>
#include <thread>

#include "base/parallel.h"

namespace limno {
namespace {

class ClosedLoop {
 public:
  ClosedLoop(size_t clients, size_t queries, double seconds, const Clock& clock)
      : clients_(clients), queries_(queries), seconds_(seconds), clock_(clock) {}

  void serve(const ConcurrentClient& client) {
    waitForOthers();
    Latencies latencies;
    double now = start_;
    try {
      for (uint64_t turn = nextTurn_++; turn < lastTurn_; turn = nextTurn_++) {
        const double before = clock_();
        client.ask(turn % queries_);
        now = clock_();
        latencies.add(now - before);
        client.keep(turn % queries_);
        if (now - start_ >= seconds_) endWithRound();
      }
    } catch (...) {
      const std::lock_guard lock(mutex_);
      lastTurn_ = 0;
      if (!error_) error_ = std::current_exception();
    }
    const std::lock_guard lock(mutex_);
    times_.seconds = std::max(times_.seconds, now - start_);
    times_.latencies.add(latencies);
  }

  // Releases the waiting clients and fails the run. It is called if a client's thread could not be started.
  void abandon() {
    const std::lock_guard lock(mutex_);
    lastTurn_ = 0;
    error_ = std::current_exception();
    allArrived_.notify_all();
  }

  ConcurrentTimes finish() {
    if (error_) std::rethrow_exception(error_);

    return std::move(times_);
  }

 private:
  static constexpr uint64_t kOpenEnd = std::numeric_limits<uint64_t>::max();

  void waitForOthers() {
    std::unique_lock lock(mutex_);
    if (++arrived_ == clients_) {
      start_ = clock_();
      allArrived_.notify_all();
    }
    allArrived_.wait(lock, [&] { return arrived_ == clients_ || error_; });
  }

  // Each other client may take one more turn before it sees the end.
  void endWithRound() {
    uint64_t open = kOpenEnd;
    lastTurn_.compare_exchange_strong(open, (nextTurn_ + clients_ + queries_ - 2) / queries_ * queries_);
  }

  size_t clients_;
  size_t queries_;
  double seconds_;
  const Clock& clock_;
  std::atomic<uint64_t> nextTurn_ = 0;
  std::atomic<uint64_t> lastTurn_ = kOpenEnd;  // the first that is not taken
  std::mutex mutex_;
  std::condition_variable allArrived_;
  size_t arrived_ = 0;
  double start_ = 0;
  ConcurrentTimes times_;
  std::exception_ptr error_;
};

}  // namespace

ConcurrentTimes runClients(const std::vector<ConcurrentClient>& clients, size_t queries, double seconds,
                           int threads, const Clock& clock) {
  ClosedLoop loop(clients.size(), queries, seconds, clock);
  std::vector<std::thread> running;
  running.reserve(clients.size());
  try {
    for (const ConcurrentClient& client : clients)
      running.emplace_back([&] { runWithThreads(threads, [&] { loop.serve(client); }); });
  } catch (const std::system_error&) {
    loop.abandon();
  }
  for (std::thread& thread : running) thread.join();
  return loop.finish();
}

}  // namespace limno
