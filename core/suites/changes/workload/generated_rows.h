#pragma once

#include <cstdint>
#include <string>

#include "base/job.h"
#include "tables/table_source.h"

namespace limno {

// The generated table can be partitioned by this column. No update changes it.
constexpr const char* kRegionColumn = "region";

// Writes JSON lines with the key `id`, a region, and values of each common type. With the same seed and
// columns, a smaller table is the start of a larger one.
TableSource generateRows(uint64_t rows, int columns, uint64_t seed, const std::string& path, const Job& job);

}  // namespace limno
