#include "workspace/measurement_lock.h"

#include <fcntl.h>
#include <sys/file.h>

#include <cerrno>

#include "base/clock.h"
#include "base/error.h"
#include "base/paths.h"

namespace limno {

bool MeasurementLock::tryAcquire() {
  if (!folder_.isOpen()) {
    makeFolders(root_);
    folder_ = Descriptor(open(root_.c_str(), O_RDONLY | O_CLOEXEC));
  }
  if (folder_.isOpen() && flock(folder_.number(), LOCK_EX | LOCK_NB) == 0) return true;
  if (errno == EWOULDBLOCK || errno == EINTR) return false;
  throw std::runtime_error(root_ + ": " + phrase("can't be locked: {}", lastSystemError()));
}

void MeasurementLock::acquire(const Job& job) {
  while (!tryAcquire()) {
    job.report(phrase("Waiting for another run in this workspace"));
    sleepSeconds(0.1);
  }
}

}  // namespace limno
