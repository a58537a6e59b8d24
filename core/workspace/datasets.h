#pragma once

#include <string>
#include <vector>

#include "workspace/dataset.h"
#include "workspace/workspace.h"

namespace limno {

// Returns the datasets sorted by name. One that can't be opened is listed with its problem.
std::vector<DatasetInfo> listDatasets(const Workspace& workspace);

Dataset openDataset(const Workspace& workspace, const std::string& name, const Job& job = {});

// Files of this size are verified in about a fiftieth of a second.
constexpr uint64_t kMostBytesAlwaysVerified = 100'000'000;

// Takes the index from its file if that still counts, and otherwise builds and saves it. A larger dataset and
// its index are verified only if one of them has been written to since.
IndexedDataset openForSearch(const Workspace& workspace, const std::string& name, const Job& job = {},
                             uint64_t mostBytesAlwaysVerified = kMostBytesAlwaysVerified);

// These two take the index file along. They throw InputError as NamedStore does.
void renameDataset(const Workspace& workspace, const std::string& name, const std::string& newName);
void removeDataset(const Workspace& workspace, const std::string& name);

// Returns the default name for a dataset imported from these paths.
std::string usualDatasetName(const std::vector<std::string>& paths);

// Returns the name if it is free or its dataset came from these absolute paths, or else the next free one.
std::string nameForSource(const Workspace& workspace, const std::string& name,
                          const std::vector<std::string>& paths);

struct SavedDataset {
  Dataset dataset;
  bool replaced = false;
};

// Saves the dataset under the name, replacing any that had it. With no name it uses usualDatasetName(), and
// replaces only an earlier import of the same paths. Without `tableKeys`, it keeps those of such an import. A
// failure or cancel leaves the workspace as it was.
SavedDataset importDataset(const Workspace& workspace, const ImportOptions& options, const std::string& name,
                           const Job& job = {}, std::optional<std::string> tableKeys = {});
SavedDataset generateDataset(const Workspace& workspace, const GeneratorChoice& generator,
                             const std::string& name, const Job& job = {});

// This writes the dataset's file anew, so the next search builds the index again.
void setTableKeys(const Workspace& workspace, const std::string& name, const std::string& tableKeys);

// Writes a generator's files into a folder and returns the path to import.
std::string generateInto(const std::string& folder, const GeneratorChoice& generator, const Job& job);

}  // namespace limno
