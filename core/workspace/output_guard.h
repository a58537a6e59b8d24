#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "workspace/dataset.h"
#include "workspace/workspace.h"

namespace limno {

// Decides whether an output may be written where the user has asked for it. A command checks all of its paths
// before it writes the first byte.
class OutputGuard {
 public:
  // Says whether Limno wrote the file at this path as the kind of output that is to replace it.
  using IsEarlierOutput = std::function<bool(const std::string& path)>;

  // With `force`, the user has agreed to replace whatever is there. Even then, a workspace's own files and
  // the sources of this workspace's datasets are refused.
  explicit OutputGuard(std::optional<Workspace> workspace = {}, bool force = false);

  // Throws InputError unless the file may be written.
  void check(const std::string& path, const IsEarlierOutput& isEarlierOutput = {}) const;
  // Works like check(), and recognizes an earlier output by its receipt (see base/receipts.h).
  void checkByReceipt(const std::string& path, const std::string& description) const;
  // Throws InputError unless files with new names may be added to the folder.
  void checkFolder(const std::string& folder) const;

 private:
  void refuseWorkspaceFile(const std::string& path) const;
  void refuseSource(const std::string& path, const DatasetInfo& dataset, bool isEarlierOutput) const;

  std::optional<Workspace> workspace_;
  bool force_;
  std::vector<DatasetInfo> datasets_;
};

}  // namespace limno
