// This file replaces parallel_tbb.cpp under ThreadSanitizer, which can't see how the system's oneTBB hands
// work over and would report each hand-over as a race. The same work runs concurrently on plain threads.

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <utility>
#include <vector>

#include "base/parallel.h"
#include "base/task_group.h"

namespace limno {
namespace {

thread_local int chosenThreads = 0;

std::future<void> inAnotherThread(const std::function<void()>& work) {
  return std::async(std::launch::async, [work, threads = chosenThreads] { runWithThreads(threads, work); });
}

}  // namespace

int hardwareThreads() {
  return static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
}

void runWithThreads(int threads, const std::function<void()>& work) {
  const int before = std::exchange(chosenThreads, threads);
  try {
    work();
  } catch (...) {
    chosenThreads = before;
    throw;
  }
  chosenThreads = before;
}

size_t availableThreads() {
  return static_cast<size_t>(chosenThreads > 0 ? chosenThreads : hardwareThreads());
}

void parallelFor(size_t count, size_t grain, const std::function<void(size_t, size_t)>& body) {
  std::atomic<size_t> next = 0;
  // The counter is relaxed, so that it does not synchronize the threads and hide a race.
  const auto work = [&] {
    for (size_t begin = 0; (begin = next.fetch_add(grain, std::memory_order_relaxed)) < count;)
      body(begin, std::min(count, begin + grain));
  };
  std::vector<std::future<void>> others;
  while (others.size() + 1 < availableThreads() && (others.size() + 1) * grain < count)
    others.push_back(inAnotherThread(work));
  work();
  for (std::future<void>& other : others) other.get();
}

struct TaskGroup::Tasks {
  std::vector<std::future<void>> running;
};

TaskGroup::TaskGroup() : tasks_(std::make_unique<Tasks>()) {}
TaskGroup::~TaskGroup() = default;

void TaskGroup::add(const std::function<void()>& work) {
  tasks_->running.push_back(inAnotherThread(work));
}

}  // namespace limno
