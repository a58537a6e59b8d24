#pragma once

#include "harness/engine.h"
#include "tables/staged_table.h"
#include "tables/table_source.h"

namespace limno {

// An engine with this capability converts tables to and from Parquet. The job that starts it must outlive it.
class ParquetConverter : public Engine {
 public:
  static constexpr std::string_view kCapability = "Parquet conversion";

  // Writes a Parquet file beside the CSV file, which it removes. A second call for that file costs nothing.
  virtual StagedTable toParquet(const StagedTable& csv) = 0;
  // Writes JSON lines into a new folder. A column of a type that Limno lacks becomes text. Throws InputError.
  virtual TableSource toJson(const StagedTable& parquet, const std::string& folder) = 0;
};

}  // namespace limno
