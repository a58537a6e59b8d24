#include "base/descriptor.h"

#include <unistd.h>

#include <algorithm>
#include <cerrno>

namespace limno {

Descriptor::~Descriptor() {
  if (isOpen()) close(number_);
}

bool Descriptor::writeAll(std::string_view bytes) const {
  constexpr size_t kMostAtOnce = size_t{1} << 30U;  // macOS refuses 2 GiB and more
  while (!bytes.empty()) {
    const ssize_t written = write(number_, bytes.data(), std::min(bytes.size(), kMostAtOnce));
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) bytes.remove_prefix(static_cast<size_t>(written));
  }
  return true;
}

}  // namespace limno
