#pragma once

#include <optional>
#include <string>

namespace limno {

// A workspace's folder may hold these entries.
constexpr const char* kHistoryFile = "history.sqlite";
constexpr const char* kDatasetsFolder = "datasets";
constexpr const char* kQuerySetsFolder = "queries";
constexpr const char* kSqlFolder = "sql";
constexpr const char* kDraftsFolder = "drafts";
constexpr const char* kDownloadsFolder = "downloads";
constexpr const char* kIndexesFolder = ".limno-indexes";
constexpr const char* kStagedTablesFolder = ".limno-tables";
constexpr const char* kScratchFolder = ".limno-scratch";

// A workspace is the folder that holds a user's datasets, query sets and history. Nothing is made until
// something is saved.
class Workspace {
 public:
  // An empty path means LIMNO_WORKSPACE, or else the platform's data folder.
  explicit Workspace(const std::string& path = {});
  // Serves a command that can do without a workspace: returns nothing if none is named and HOME is not set.
  static std::optional<Workspace> ifAny(const std::string& path);

  const std::string& root() const { return root_; }
  std::string path(const std::string& name) const;
  // Makes the workspace and this folder in it, if they are missing, for their owner alone.
  void create(const std::string& folder = {}) const;

 private:
  std::string root_;
};

}  // namespace limno
