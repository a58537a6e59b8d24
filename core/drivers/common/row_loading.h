#pragma once

#include <functional>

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

// The table must be in CSV, as for the other function.
std::vector<ColumnFacts> surveyColumns(const StagedTable& table, const Job& job);

// Sends the rows as INSERT statements of half a megabyte, which every server takes. `literalOf` gets no NULL.
void insertRows(const StagedTable& table, const std::string& quotedTable,
                const std::function<std::string(std::string_view value, ColumnType type)>& literalOf,
                const std::function<void(const std::string& statement)>& run, const Job& job);

}  // namespace limno
