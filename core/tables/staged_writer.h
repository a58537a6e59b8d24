#pragma once

#include <string>
#include <string_view>

#include "base/atomic_file.h"
#include "tables/staged_table.h"

namespace limno {

// Writes the CSV file of a table that has its path and columns, and keeps the table's other fields true. Its
// hash goes on from what it was, with each row.
class StagedWriter {
 public:
  explicit StagedWriter(StagedTable& table);

  // Plain values between commas, and a line end.
  void addRow(std::string_view line);
  void commit() { file_.commit(); }

 private:
  StagedTable& table_;
  AtomicFile file_;
};

std::string headerLineOf(const StagedTable& table);

}  // namespace limno
