#include "search/ease/plain/sampling.h"

#include <atomic>

#include "base/error.h"
#include "base/parallel.h"

namespace limno {

bool workThrough(size_t items, const Sampling& sampling, const Job& job,
                 const std::function<void(size_t, const Job&)>& work) {
  const Job limited = sampling.seconds ? job.withDeadline(*sampling.seconds) : job;
  std::atomic<size_t> next = 0;
  try {
    parallelFor(availableThreads(), 1, [&](size_t, size_t) {
      for (size_t item = next++; item < items; item = next++) {
        limited.checkpoint();
        work(item, limited);
      }
    });
  } catch (const DeadlinePassed&) {
    job.checkpoint();
    return false;
  }
  return true;
}

}  // namespace limno
