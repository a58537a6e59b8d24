#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "tables/table_source.h"

namespace limno {

// A file with this ending holds the right answer to a query, and is never taken for a table.
constexpr std::string_view kExpectedEnding = ".expected.csv";

enum class TableFileKind : uint8_t { Csv, Json, Parquet, Dsdgen };

// By its name; nothing for a file that holds no table.
std::optional<TableFileKind> kindOfTableFile(const std::string& path);

// The file itself, or the table files at any depth of a folder, in byte order.
std::vector<std::string> tableFilesIn(const std::string& path);

// The declared tables, and a table for each of the files, and for each file and folder in each of the
// folders. A declared table with no paths adds to the one that is found. Throws InputError.
std::vector<TableSource> findTables(const std::vector<std::string>& paths,
                                    const std::vector<TableSource>& declared);

// NAME.dat, or the parts of a parallel run such as NAME_1_4.dat, in these folders or in their folder NAME.
// Throws InputError if there is none.
std::vector<std::string> dsdgenFilesOf(const std::string& table, const std::vector<std::string>& folders);

}  // namespace limno
