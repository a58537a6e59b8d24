#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>
#include <tbb/task_group.h>

#include <optional>

#include "base/parallel.h"
#include "base/task_group.h"

namespace limno {

int hardwareThreads() {
  return tbb::info::default_concurrency();
}

void runWithThreads(int threads, const std::function<void()>& work) {
  // TBB starts no more workers than there are cores unless told to.
  std::optional<tbb::global_control> beyondCores;
  if (threads > hardwareThreads()) beyondCores.emplace(tbb::global_control::max_allowed_parallelism, threads);
  tbb::task_arena(threads > 0 ? threads : hardwareThreads()).execute(work);
}

size_t availableThreads() {
  return static_cast<size_t>(tbb::this_task_arena::max_concurrency());
}

void parallelFor(size_t count, size_t grain, const std::function<void(size_t, size_t)>& body) {
  if (count <= grain) {
    if (count > 0) body(0, count);
    return;
  }
  // Without an isolated context, a failure in enclosing work would end this loop early and silently.
  tbb::task_group_context own(tbb::task_group_context::isolated);
  tbb::parallel_for(
      tbb::blocked_range<size_t>(0, count, grain),
      [&](const tbb::blocked_range<size_t>& range) { body(range.begin(), range.end()); },
      tbb::simple_partitioner(), own);
}

struct TaskGroup::Tasks {
  tbb::task_group group;
};

TaskGroup::TaskGroup() : tasks_(std::make_unique<Tasks>()) {}

TaskGroup::~TaskGroup() {
  try {
    tasks_->group.wait();
  } catch (const std::exception&) {
    return;
  }
}

void TaskGroup::add(const std::function<void()>& work) {
  tasks_->group.run(work);
}

}  // namespace limno
