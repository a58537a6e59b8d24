#pragma once

#include "harness/engine.h"
#include "tables/staged_table.h"
#include "tables/table_source.h"

namespace limno {

// The capability to turn tables into Parquet files and back. The job that starts it must outlive it.
class ParquetConverter : public Engine {
 public:
  static constexpr std::string_view kCapability = "Parquet conversion";

  // Writes the file beside the CSV file, and removes that. A second call for the same file costs nothing.
  virtual StagedTable toParquet(const StagedTable& csv) = 0;
  // Writes JSON lines into a new folder. A column of a type that Limno lacks becomes text. Throws InputError.
  virtual TableSource toJson(const StagedTable& parquet, const std::string& folder) = 0;
};

}  // namespace limno
