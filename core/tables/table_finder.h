#pragma once

#include <string>
#include <vector>

#include "base/job.h"
#include "tables/table_source.h"

namespace limno {

// Returns the declared tables, and a table for each path that is a file or one table's folder, and for each
// file, sheet and folder inside the other paths. A declared table with no paths takes those of the found one.
// Throws InputError.
std::vector<TableSource> findTables(const std::vector<std::string>& paths,
                                    const std::vector<TableSource>& declared,
                                    std::vector<std::string>& warnings, const Job& job);

// Returns NAME.dat, or the parts of a parallel run such as NAME_1_4.dat, from these folders or their

// subfolder NAME. Throws InputError if there is none.
std::vector<std::string> dsdgenFilesOf(const std::string& table, const std::vector<std::string>& folders);

}  // namespace limno
