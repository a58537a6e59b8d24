#pragma once

#include <string>
#include <vector>

#include "tables/staged_table.h"

namespace limno {

// These facts let an engine choose the narrowest type that holds a column.
struct ColumnFacts {
  bool hasNull = false;
  size_t longestBytes = 0;
  // These are set only for dates and timestamps.
  std::string earliest;
  std::string latest;
  bool hasFractions = false;

  void add(const Cell& cell, ColumnType type);
};

// The table must be in CSV.
std::vector<ColumnFacts> surveyColumns(const StagedTable& table, const Job& job);

}  // namespace limno
