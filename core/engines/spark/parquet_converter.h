#pragma once

#include <memory>

#include "measure/setup.h"
#include "sql/staged_table.h"
#include "sql/table_source.h"

namespace limno {

class SparkSession;

// Turns tables into Parquet files and back, with a plain Spark on this machine, which starts at the first
// need.
class ParquetConverter {
 public:
  // The set-up gives Spark's version. The job must outlive it.
  ParquetConverter(const Setup& like, std::string folder, const Job& job);
  ParquetConverter(const ParquetConverter&) = delete;
  ParquetConverter& operator=(const ParquetConverter&) = delete;
  ~ParquetConverter();

  // Beside the CSV file, which is removed. A second call for the same file costs nothing.
  StagedTable toParquet(const StagedTable& csv);
  // As JSON lines in a new folder. A column of a type that Limno lacks becomes text. Throws InputError.
  TableSource toJson(const StagedTable& parquet, const std::string& folder);

 private:
  SparkSession& spark();

  Setup setup_;
  std::string folder_;
  const Job& job_;
  std::unique_ptr<SparkSession> spark_;
};

}  // namespace limno
