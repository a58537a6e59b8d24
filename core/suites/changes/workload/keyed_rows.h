#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/mapped_file.h"
#include "tables/column_facts.h"

namespace limno {

// KeyedRows gives access to the rows of a staged CSV table by their numbers.
class KeyedRows {
 public:
  // Throws InputError unless the table has rows and each row has a unique key.
  KeyedRows(StagedTable table, const Job& job);

  const StagedTable& table() const { return table_; }
  const std::vector<ColumnFacts>& facts() const { return facts_; }
  uint32_t size() const { return static_cast<uint32_t>(starts_.size() - 1); }
  uint64_t bytesOfFirst(uint32_t rows) const { return starts_[rows] - starts_.front(); }
  // Returns the fields as they stand in the file, with their quotes.
  std::vector<std::string_view> fieldsOf(uint32_t row) const;
  // Returns the values of the key columns, without quotes.
  std::vector<std::string> keyOf(uint32_t row) const;

 private:
  void checkKeys(const Job& job) const;

  StagedTable table_;
  MappedFile file_;
  std::vector<ColumnFacts> facts_;
  std::vector<size_t> keyColumns_;
  std::vector<uint64_t> starts_;  // each row's offset, and then the end of the last row
};

// Returns the unquoted value of a staged table's field, or nothing for NULL.
std::optional<std::string> valueIn(std::string_view field);

}  // namespace limno
