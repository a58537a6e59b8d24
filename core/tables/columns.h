#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace limno {

struct ColumnType {
  // Where several fit a column's values, the first is taken. The last two are never guessed.
  enum class Kind : uint8_t { Boolean, Bigint, Double, Date, Timestamp, Varchar, Integer, Decimal };

  Kind kind = Kind::Varchar;
  int precision = 0;  // of a decimal
  int scale = 0;

  // As plans and workers have it, such as "decimal(7,2)".
  std::string name() const;
  bool operator==(const ColumnType&) const = default;
};

struct Column {
  std::string name;
  ColumnType type;

  bool operator==(const Column&) const = default;
};

// "price decimal(7,2)". Throws InputError.
Column parseColumn(std::string_view declaration);

// Lower-case ASCII letters, digits and underscores, so that every engine and format takes it without quotes.
// Empty if the name has none of those.
std::string plainSqlName(std::string_view name);
// Likewise, but none is empty or repeats another.
std::vector<std::string> plainColumnNames(const std::vector<std::string>& names);
// Throws InputError unless it is such a name.
void checkPlainName(const std::string& name);

// The value as all engines read it alike; nothing if it is not of this type.
std::optional<std::string> plainValue(std::string_view text, ColumnType type);
// "2026-01-31 09:47:00.5", from ISO 8601 in UTC or with no zone.
std::optional<std::string> plainTimestamp(std::string_view text);
// Of plain values.
int32_t daysSince1970(std::string_view date);
int64_t microsecondsSince1970(std::string_view time);
// Of a finite number in digits.
std::optional<double> parseReal(std::string_view text);

// Finds the narrowest type that loses nothing of any value.
class TypeGuess {
 public:
  // With `isText`, the file itself says that the value is no number.
  void add(std::string_view value, bool isText);
  ColumnType type() const;
  // If it is text, though most values look like numbers or dates: the first that doesn't fit with the rest.
  std::optional<std::string> misfit() const;

 private:
  using Kind = ColumnType::Kind;

  std::vector<Kind> candidates_{Kind::Boolean, Kind::Bigint, Kind::Double, Kind::Date, Kind::Timestamp};
  uint64_t values_ = 0;
  uint64_t numberLike_ = 0;
  std::optional<std::string> firstMisfit_;
};

// Parses declarations such as "price decimal(7,2)".
std::vector<Column> columnsOf(std::initializer_list<std::string_view> declarations);

}  // namespace limno
