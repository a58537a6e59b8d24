#pragma once

#include "capabilities/parquet_converter.h"
#include "suites/changes/keys.h"

namespace limno {

// Returns the plan's queries, with kTableMark wherever they name the table. Throws InputError for a statement
// that is no query, and for a query that does not read the table.
std::vector<NamedQuery> userQueriesOf(const CaptureConfig& config, const StagedTable& table);
// Returns the .sql files that `query_files` stands for.
std::vector<std::string> queryFilesOf(const CaptureConfig& config);

}  // namespace limno
