#pragma once

#include <string>

#include "workspace/dataset.h"

// The layout is in docs/workspace.md. Readers throw InputError for a file that is damaged or from a newer
// version.
namespace limno {

// A DatasetStamp differs after any write to the file.
struct DatasetStamp {
  uint64_t headerHash;
  int64_t changed;  // see MappedFile

  bool operator==(const DatasetStamp&) const = default;
};

// Writes the file whole or not at all.
DatasetStamp writeDatasetFile(const Dataset& dataset, const std::string& path, const Job& job = {});

// Maps the file and verifies all of it. The name in the result is empty.
Dataset readDatasetFile(const std::string& path, const Job& job = {});

// Works like readDatasetFile(), but verifies the graph only if needsVerifying() says so of the file's stamp.
Dataset readDatasetFile(const std::string& path, const Job& job,
                        const std::function<bool(const DatasetStamp&)>& needsVerifying);

// Reads the header alone.
DatasetInfo readDatasetInfo(const std::string& path);

}  // namespace limno
