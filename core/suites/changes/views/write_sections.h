#pragma once

#include <cstdint>

#include "report/analysis.h"
#include "report/section.h"

// A run of the changes suite, as the report, the terminal and the window show it.
namespace limno {

enum class WritePart : uint8_t { Ranking, Bulk, WholeRows, FewColumns, Settings };
constexpr size_t kWriteParts = 5;

// Its heading names no scale. Its table has no rows where the run lacks that part.
Section writeSection(const Analysis& run, double scale, WritePart part);
// All that have rows, scale by scale.
std::vector<Section> writeSections(const Analysis& run);

// Bulk writes and rounds of change capture, each beside its reads, at the latest scale.
std::vector<Chart> writeOverview(const Analysis& run);

}  // namespace limno
