#pragma once

#include "tables/staging/staging.h"

namespace limno {

// Takes a type as DuckDB names it. Returns nothing for nested values, bytes and other types that Limno lacks.
std::optional<ColumnType> nearestTypeOf(const std::string& parquetType);

// Makes the table's path a folder of Parquet files that have one schema and plain names. They are links to
// the user's files where those will do. Without the Parquet tool they are always links, and the table has no
// origins.
void stageParquet(const TableSource& source, const std::vector<TableFile>& files,
                  const StagingOptions& options, StagedTable& table, std::vector<std::string>& warnings,
                  const Job& job);

// Links the files into the table's folder as they are, and hashes them.
void linkParquet(const std::vector<TableFile>& files, StagedTable& table, const Job& job);

}  // namespace limno
