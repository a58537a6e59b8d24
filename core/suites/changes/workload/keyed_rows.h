#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/mapped_file.h"
#include "tables/staged_table.h"

namespace limno {

// The rows of a staged CSV table, by their numbers.
class KeyedRows {
 public:
  // Throws InputError unless it has rows, and each a key of its own.
  KeyedRows(StagedTable table, const Job& job);

  const StagedTable& table() const { return table_; }
  uint32_t size() const { return static_cast<uint32_t>(starts_.size() - 1); }
  uint64_t bytesOfFirst(uint32_t rows) const { return starts_[rows] - starts_.front(); }
  // As they stand in the file, quotes and all.
  std::vector<std::string_view> fieldsOf(uint32_t row) const;
  // Plain values.
  std::vector<std::string> keyOf(uint32_t row) const;

 private:
  void checkKeys(const Job& job) const;

  StagedTable table_;
  MappedFile file_;
  std::vector<size_t> keyColumns_;
  std::vector<uint64_t> starts_;  // and the end of the last
};

// Of a field of a staged table; nothing for NULL.
std::optional<std::string> valueIn(std::string_view field);

}  // namespace limno
