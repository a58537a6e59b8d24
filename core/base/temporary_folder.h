#pragma once

#include <string>

#include "base/paths.h"
#include "base/programs.h"

namespace limno {

// Makes a folder, by default among the system's temporary files. The folder is removed when this object is
// destroyed or this process is killed.
class TemporaryFolder {
 public:
  explicit TemporaryFolder(const std::string& parent = {}) : folder_(makeTemporaryFolder(parent)) {}

  const std::string& path() const { return folder_.path(); }

 private:
  ScratchFolder folder_;
  Watchdog watchdog_{R"(rm -rf -- "$1")", {folder_.path()}};
};

}  // namespace limno
