#pragma once

#include <string>

#include "base/descriptor.h"
#include "base/job.h"

namespace limno {

// The lock has one holder at a time, among all processes and threads. It is freed when its holder dies.
class FolderLock {
 public:
  explicit FolderLock(std::string folder) : path_(std::move(folder)) {}

  // Both make a missing folder, open to its owner alone, and do nothing if this object has the lock.
  bool tryAcquire();
  void acquire(const Job& job, const std::string& phaseWhileWaiting);

 private:
  std::string path_;
  Descriptor folder_;
};

}  // namespace limno
