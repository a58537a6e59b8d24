#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "tables/columns.h"

namespace limno {

// A sample names its check so if the table's rows were counted and summed up.
constexpr const char* kByChecksum = "count and checksum";

// What a table holds, in a form that an engine can work out in one scan. docs/changes.md has the definition.
struct TableState {
  uint64_t rows = 0;
  uint64_t checksum = 0;

  bool operator==(const TableState&) const = default;
};

// One row's part of a checksum, from its values in order.
class RowChecksum {
 public:
  // Of a plain value; nothing for NULL.
  void add(std::optional<std::string_view> value, ColumnType type);
  uint64_t value() const { return static_cast<uint32_t>(hash_); }

 private:
  void addBytes(std::string_view bytes);
  template <class Number>
  void addNumber(Number number);

  uint64_t hash_ = 42;  // the seed of Spark's xxhash64()
};

}  // namespace limno
