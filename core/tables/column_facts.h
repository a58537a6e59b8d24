#pragma once

#include <string>
#include <vector>

#include "tables/staged_table.h"

namespace limno {

// MySQL's varchar columns may have 65,535 bytes together, at four for each character.
constexpr size_t kLongestShortText = 250;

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
