#pragma once

#include <memory>

#include "capabilities/parquet_converter.h"
#include "harness/plan/setup.h"

namespace limno {

// Throws InputError if DuckDB is not installed.
std::unique_ptr<ParquetConverter> startDuckdbConverter(const Setup& setup, const std::string& folder,
                                                       const Job& job);

}  // namespace limno
