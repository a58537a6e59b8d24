#pragma once

#include <string>

#include "base/paths.h"
#include "base/programs.h"

namespace limno {

// A new folder among the system's temporary files. It goes with this object, or with this process if that is
// killed.
class TemporaryFolder {
 public:
  const std::string& path() const { return folder_.path(); }

 private:
  ScratchFolder folder_{makeTemporaryFolder()};
  Watchdog watchdog_{R"(rm -rf -- "$1")", {folder_.path()}};
};

}  // namespace limno
