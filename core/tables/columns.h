#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.h"

namespace limno {

using ColumnNames = std::vector<std::string>;

constexpr int kMostDecimalDigits = 38;

struct ColumnType {
  enum class Kind : uint8_t { Boolean, Bigint, Double, Date, Timestamp, Varchar, Integer, Decimal };

  Kind kind = Kind::Varchar;
  int precision = 0;  // of a decimal; 0 in a declaration that leaves its digits to the values
  int scale = 0;

  // Returns the name that plans and workers use, such as "decimal(7,2)".
  std::string name() const;
  bool isNumber() const {
    return kind == Kind::Integer || kind == Kind::Bigint || kind == Kind::Decimal || kind == Kind::Double;
  }
  bool isTime() const { return kind == Kind::Date || kind == Kind::Timestamp; }
  bool operator==(const ColumnType&) const = default;
};

struct Column {
  std::string name;
  ColumnType type;
  // If this is set, the values stay in Parquet files, and this is their type as JSON. Limno then holds only
  // their digests, which are of `type`.
  std::string nativeType;

  bool operator==(const Column&) const = default;
};

// Returns the nearest of Limno's types to one that an engine or a kit names, such as "character varying(20)".
std::optional<ColumnType> typeNamed(std::string_view name);

// Throws InputError for more columns than every engine takes.
void checkColumnLimit(size_t columns, const Place& place);

// Parses a declaration such as "price decimal(7,2)" or "\"Unit Price\" double". Throws InputError.
Column parseColumn(std::string_view declaration);
std::vector<Column> columnsOf(std::initializer_list<std::string_view> declarations);

}  // namespace limno
