#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/plan/plan.h"
#include "tables/staged_table.h"
#include "tables/table_source.h"

namespace limno {

// A TablePreview shows a table as a run would read it.
struct TablePreview {
  TableSource source;
  StagedTable table;  // its files are gone
  std::vector<std::vector<std::optional<std::string>>> firstRows;
  std::vector<std::string> warnings;
  std::string error;  // if it can't be read
};

struct TablePreviews {
  std::vector<TablePreview> tables;
  std::vector<std::string> warnings;  // on files that belong to no table
};

// Reads all of each table of a `sql` plan. Throws InputError if it has none.
TablePreviews previewTables(const Plan& plan, const Job& job, uint64_t shownRows = 5);

// Returns the table's entry with this type for the column, or with none if `type` is empty. Throws InputError
// for an unknown type.
TableSource withColumnType(TableSource entry, const TablePreview& preview, const std::string& column,
                           const std::string& type);
// Returns why the column has its type.
std::string reasonForType(const TablePreview& preview, const ColumnOrigin& column);

}  // namespace limno
