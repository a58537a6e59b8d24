#pragma once

#include <string>

#include "workspace/dataset.h"

// The layout is in docs/workspace.md. Readers throw InputError for a file that is damaged or from a newer
// version.
namespace limno {

// Writes the file whole or not at all.
void writeDatasetFile(const Dataset& dataset, const std::string& path, const Job& job = {});

// Maps the file and verifies all of it. The name in the result is empty.
Dataset readDatasetFile(const std::string& path, const Job& job = {});

// Reads the header alone.
DatasetInfo readDatasetInfo(const std::string& path);

}  // namespace limno
