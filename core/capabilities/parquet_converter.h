#pragma once

#include <span>
#include <string>
#include <vector>

#include "harness/engine.h"
#include "tables/staged_table.h"

namespace limno {

// This name stands for kTableMark wherever a query must be plain SQL.
constexpr const char* kStandInTable = "limno_table";

struct NamedQuery {
  std::string name;
  std::string sql;  // with kTableMark for the table
};

// An engine with this capability prepares the files of the changes suite. Its functions throw InputError.
// The job that starts it must outlive it.
class ParquetConverter : public Engine {
 public:
  static constexpr std::string_view kCapability = "Parquet conversion";

  // Returns the rows of a Parquet table as CSV. Lists, maps, structs and bytes outside the key stay with the
  // converter, and the CSV file has their digests.
  virtual StagedTable toCsv(const StagedTable& parquet, std::vector<std::string>& warnings) = 0;
  // Replaces each CSV table by a Parquet file beside it, with the table as its CSV copy. For each value that
  // has stayed with the converter, the CSV file must have the number of its row.
  virtual void toParquet(std::span<StagedTable* const> batches) = 0;
  // Applies those Parquet files one by one to an empty table. Returns each query's answer after each, as the
  // JSON that a worker would send. Its field `probes` has the answer to each probe of the query's dialect
  // rules.
  virtual std::vector<std::vector<std::string>> answersAfter(std::span<const StagedTable> batches,
                                                             const ColumnNames& key,
                                                             std::span<const NamedQuery> queries) = 0;
};

}  // namespace limno
