#pragma once

#include <cstdint>

#include "report/analysis.h"
#include "report/section.h"

// These sections show a run of the changes suite in the report, the terminal and the window.
namespace limno {

enum class WritePart : uint8_t {
  Ranking,
  Bulk,
  WholeRows,
  FewColumns,
  AgeingCost,
  AgeingState,
  IndexesAndViews,
  Scenarios,
  Unsupported,
  Settings
};

// The section's heading names no scale. Its table has no rows if the run lacks that part.
Section writeSection(const Analysis& run, double scale, WritePart part);
// Returns all the sections that have rows, scale by scale.
std::vector<Section> writeSections(const Analysis& run);

// Returns charts of the bulk writes and the capture rounds, each beside its reads, at the latest scale.
std::vector<Chart> writeOverview(const Analysis& run);

}  // namespace limno
