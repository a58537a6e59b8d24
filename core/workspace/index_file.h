#pragma once

#include <optional>

#include "workspace/dataset_file.h"

namespace limno {

// An index file saves a search the time to verify a dataset and build its index. It can be deleted at any
// time. It counts only as long as neither it nor the dataset's file has been written to since.

// Does nothing if the file can't be written, since a search can do without it.
void tryToWriteIndexFile(const SearchIndex& index, const DatasetStamp& dataset, const std::string& path);

// Returns nothing unless the file was written for this very dataset and, if it `verifies`, has its hash.
std::optional<SearchIndex> readIndexFile(const std::string& path, const DatasetStamp& dataset, bool verifies);

}  // namespace limno
