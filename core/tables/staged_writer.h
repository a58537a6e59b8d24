#pragma once

#include <string>
#include <string_view>

#include "base/atomic_file.h"
#include "tables/staged_table.h"

namespace limno {

// Writes the CSV file of a table whose path and columns are set, and keeps the table's other fields up to
// date. Each row is chained onto the hash that the table already has.
class StagedWriter {
 public:
  explicit StagedWriter(StagedTable& table);

  // The line must hold plain values between commas, and end in a line end.
  void addRow(std::string_view line);
  void commit() { file_.commit(); }

 private:
  StagedTable& table_;
  AtomicFile file_;
};

std::string headerLineOf(const StagedTable& table);

}  // namespace limno
