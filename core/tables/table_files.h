#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "tables/table_source.h"

namespace limno {

// A file with this ending holds the right answer to a query, and is never taken for a table.
constexpr std::string_view kExpectedEnding = ".expected.csv";

enum class TableFileKind : uint8_t { Delimited, JsonRecords, Parquet, Spreadsheet };

struct TableFile {
  std::string path;
  TableFileKind kind = TableFileKind::Delimited;
  // These are the names and values of the folders above it such as year=2026. An empty value is NULL.
  std::vector<std::pair<std::string, std::string>> partitions;
  std::string partitionFolders;  // the same, as a relative path
};

bool isParquetFile(const std::string& path);

// Returns the source's files, and the table files in its folders, in byte order. They are all of one kind,
// and there is at least one. Each other file that may hold data gets a warning. Throws InputError.
std::vector<TableFile> filesOfTable(const TableSource& source, std::vector<std::string>& warnings);

}  // namespace limno
