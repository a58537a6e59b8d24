#pragma once

#include <string>

namespace limno {

// The folder that holds a user's datasets, query sets and history. Nothing is made until something is saved.
class Workspace {
 public:
  // An empty path means LIMNO_WORKSPACE, or else the platform's data folder.
  explicit Workspace(const std::string& path = {});

  const std::string& root() const { return root_; }
  std::string path(const std::string& name) const;

 private:
  std::string root_;
};

}  // namespace limno
