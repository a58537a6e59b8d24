#pragma once

#include <optional>

#include "tables/table_files.h"

namespace limno {

// These functions tell which files of a folder hold a table's rows.

bool isNamedLikePart(std::string_view name);
std::string endingOf(const std::string& path);
// Returns nothing for a file that doesn't show that it holds a table.
std::optional<TableFileKind> kindOfTableFile(const std::string& path);
// A companion comes with data, but is none, so skipping it is no news.
bool isCompanion(const std::string& path);
// Returns the file's kind, or nothing if it is skipped.
std::optional<TableFileKind> kindInFolder(const std::string& path, std::vector<std::string>& warnings);
// Returns the paths of a folder's entries, without those that engines hide.
std::vector<std::string> entriesOf(const std::string& folder, std::vector<std::string>& warnings);
// Appends the table files in and below the folder, with their partitions.
void collectFiles(const TableFile& folder, int depth, std::vector<TableFile>& files,
                  std::vector<std::string>& warnings);

}  // namespace limno
