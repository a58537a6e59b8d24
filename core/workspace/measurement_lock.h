#pragma once

#include "base/descriptor.h"
#include "base/job.h"
#include "workspace/workspace.h"

namespace limno {

// Whoever holds this is the only one measuring in a workspace, among all processes and threads. The system
// frees it when its holder dies, which is how a killed run is told from a running one.
class MeasurementLock {
 public:
  explicit MeasurementLock(const Workspace& workspace) : root_(workspace.root()) {}

  // Both make the workspace's folder if need be, and do nothing if the lock is already held.
  bool tryAcquire();
  void acquire(const Job& job);

 private:
  std::string root_;
  Descriptor folder_;
};

}  // namespace limno
