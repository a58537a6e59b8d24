#include "base/folder_lock.h"

#include <fcntl.h>
#include <sys/file.h>

#include <cerrno>

#include "base/clock.h"
#include "base/error.h"
#include "base/paths.h"

namespace limno {

bool FolderLock::tryAcquire() {
  if (!folder_.isOpen()) {
    makePrivateFolder(path_);
    folder_ = Descriptor(open(path_.c_str(), O_RDONLY | O_CLOEXEC));
  }
  if (folder_.isOpen() && flock(folder_.number(), LOCK_EX | LOCK_NB) == 0) return true;
  if (errno == EWOULDBLOCK || errno == EINTR) return false;
  throw std::runtime_error(path_ + ": " + phrase("can't be locked: {}", lastSystemError()));
}

void FolderLock::acquire(const Job& job, const std::string& phaseWhileWaiting) {
  while (!tryAcquire()) {
    job.report(phaseWhileWaiting);
    sleepSeconds(0.1);
  }
}

}  // namespace limno
