#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "tables/columns.h"

namespace limno {

// A sample's `checkedBy` has this value if the table was checked by its row count and checksum.
constexpr const char* kByChecksum = "count and checksum";

// An engine can compute this summary of a table's contents in one scan. docs/changes.md defines it.
struct TableState {
  uint64_t rows = 0;
  uint64_t checksum = 0;

  bool operator==(const TableState&) const = default;
};

// This class computes one row's part of a checksum. The values must be added in column order.
class RowChecksum {
 public:
  // The value must be in its plain text form, or be nothing for NULL.
  void add(std::optional<std::string_view> value, ColumnType type);
  uint64_t value() const { return static_cast<uint32_t>(hash_); }

 private:
  void addBytes(std::string_view bytes);
  template <class Number>
  void addNumber(Number number);

  uint64_t hash_ = 42;  // the seed of Spark's xxhash64()
};

}  // namespace limno
