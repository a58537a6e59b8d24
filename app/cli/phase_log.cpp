#include "cli/phase_log.h"

#include <chrono>

namespace limno {

PhaseLog::PhaseLog(std::function<void(const std::string&)> write)
    : write_(std::move(write)), writer_([this] { writeChanges(); }) {}

PhaseLog::~PhaseLog() {
  {
    const std::lock_guard lock(mutex_);
    isStopped_ = true;
  }
  changed_.notify_one();
  stopped_.notify_one();
  writer_.join();
}

void PhaseLog::setPhase(const std::string& phase) {
  const std::lock_guard lock(mutex_);
  phase_ = phase;
  changed_.notify_one();
}

// The pause has a condition of its own, so that a new phase wakes no thread beside a measurement.
void PhaseLog::writeChanges() {
  std::unique_lock lock(mutex_);
  std::string written;
  while (true) {
    changed_.wait(lock, [&] { return isStopped_ || phase_ != written; });
    if (isStopped_) return;
    written = phase_;
    write_(written);
    stopped_.wait_for(lock, std::chrono::seconds(1), [&] { return isStopped_; });
  }
}

}  // namespace limno
