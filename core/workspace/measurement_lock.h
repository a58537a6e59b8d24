#pragma once

#include "base/folder_lock.h"
#include "base/phrase.h"
#include "workspace/workspace.h"

namespace limno {

// Whoever holds this lock is the only one measuring in a workspace. It is freed when its holder dies, which
// is how a killed run is told from a running one.
class MeasurementLock {
 public:
  explicit MeasurementLock(const Workspace& workspace) : lock_(workspace.root()) {}

  bool tryAcquire() { return lock_.tryAcquire(); }
  void acquire(const Job& job) { lock_.acquire(job, phrase("Waiting for another run in this workspace")); }

 private:
  FolderLock lock_;
};

}  // namespace limno
