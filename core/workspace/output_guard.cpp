#include "workspace/output_guard.h"

#include <algorithm>
#include <array>
#include <filesystem>

#include "base/error.h"
#include "base/paths.h"
#include "base/receipts.h"
#include "text/strings.h"
#include "workspace/datasets.h"
#include "workspace/named_store.h"

namespace limno {
namespace {

namespace fs = std::filesystem;

// Returns the resolved path and each folder that it lies in.
std::vector<std::string> pathAndParents(const std::string& path) {
  std::vector<std::string> all;
  for (fs::path part = resolvedPath(path); part.has_relative_path(); part = part.parent_path())
    all.push_back(part);
  return all;
}

// SQLite keeps files beside the history whose names start with the history's name.
bool isWorkspaceEntry(const std::string& name) {
  constexpr std::array kFolders{kDatasetsFolder,  kQuerySetsFolder, kSqlFolder,          kDraftsFolder,
                                kDownloadsFolder, kIndexesFolder,   kStagedTablesFolder, kScratchFolder};
  return name == kHistoryFile || name.starts_with(std::string(kHistoryFile) + "-") ||
         std::ranges::count(kFolders, name) > 0;
}

bool isAmongSources(const std::string& path, const DatasetInfo& dataset) {
  return std::ranges::any_of(pathAndParents(path), [&](const std::string& part) {
    return std::ranges::any_of(dataset.source.paths,
                               [&](const std::string& source) { return isSameFile(source, part); });
  });
}

bool holdsWorkspace(const std::string& folder) {
  return pathExists(joinPath(folder, kHistoryFile)) ||
         !NamedStore::ofDatasets(Workspace(folder)).names().empty();
}

[[noreturn]] void refuseAsSource(const std::string& path, const DatasetInfo& dataset) {
  throw InputError({path},
                   phrase("is a source of the dataset '{}', so it can't be an output; choose another place",
                          dataset.name));
}

}  // namespace

OutputGuard::OutputGuard(std::optional<Workspace> workspace, bool force)
    : workspace_(std::move(workspace)), force_(force) {
  if (workspace_) datasets_ = listDatasets(*workspace_);
}

void OutputGuard::check(const std::string& path, const IsEarlierOutput& isEarlierOutput) const {
  std::error_code ignored;
  if (fs::is_other(path, ignored)) return;  // A pipe or a device holds nothing that could be lost.
  if (isFolder(path)) throw InputError({path}, phrase("is a folder, but a file name is needed"));
  refuseWorkspaceFile(path);
  // An empty file may be replaced, since mktemp or a shell's redirection has probably just made it.
  const bool hasContent = fileBytes(path) > 0;
  const bool isEarlier = hasContent && isEarlierOutput && isEarlierOutput(path);
  for (const DatasetInfo& dataset : datasets_) refuseSource(path, dataset, isEarlier);
  if (hasContent && !isEarlier && !force_) {
    throw InputError({path}, phrase("is there already, and is no unchanged output of this kind from Limno; "
                                    "choose another place, or replace it with --force"));
  }
}

void OutputGuard::checkByReceipt(const std::string& path, const std::string& description) const {
  check(path, [&](const std::string& file) { return hasReceipt(file, description); });
}

void OutputGuard::checkFolder(const std::string& folder) const {
  refuseWorkspaceFile(folder);
  for (const DatasetInfo& dataset : datasets_) {
    if (!force_ && isAmongSources(folder, dataset)) refuseAsSource(folder, dataset);
  }
}

void OutputGuard::refuseWorkspaceFile(const std::string& path) const {
  for (const std::string& part : pathAndParents(path)) {
    const std::string folder = parentFolder(part);
    if (!isWorkspaceEntry(asciiLowered(fileName(part)))) continue;
    if ((workspace_ && folder == resolvedPath(workspace_->root())) || holdsWorkspace(folder))
      throw InputError({path}, phrase("belongs to the workspace {}, so it can't be an output", folder));
  }
}

void OutputGuard::refuseSource(const std::string& path, const DatasetInfo& dataset,
                               bool isEarlierOutput) const {
  if (!isAmongSources(path, dataset)) return;
  if (!pathExists(path)) {
    if (force_) return;
    throw InputError({path}, phrase("would become a part of the source of the dataset '{}'; choose another "
                                    "place, or insist with --force",
                                    dataset.name));
  }
  // A report in a folder of its own below the source, written since the import, is not what the dataset was
  // made from.
  const std::string datasetFile = NamedStore::ofDatasets(*workspace_).pathFor(dataset.name);
  const bool isInSubfolder = isAmongSources(parentFolder(parentFolder(resolvedPath(path))), dataset);
  if (isEarlierOutput && isInSubfolder && fs::last_write_time(path) > fs::last_write_time(datasetFile))
    return;
  refuseAsSource(path, dataset);
}

}  // namespace limno
