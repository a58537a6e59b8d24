#pragma once

#include <string>

#include "base/paths.h"
#include "base/programs.h"

namespace limno {

// Makes a folder among the system's temporary files. The folder is removed when this object is destroyed or
// this process is killed.
class TemporaryFolder {
 public:
  const std::string& path() const { return folder_.path(); }

 private:
  ScratchFolder folder_{makeTemporaryFolder()};
  Watchdog watchdog_{R"(rm -rf -- "$1")", {folder_.path()}};
};

}  // namespace limno
