#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace limno {

struct ColumnType {
  // If several kinds fit a column's values, the first is taken. The last two are never guessed.
  enum class Kind : uint8_t { Boolean, Bigint, Double, Date, Timestamp, Varchar, Integer, Decimal };

  Kind kind = Kind::Varchar;
  int precision = 0;  // of a decimal
  int scale = 0;

  // Returns the name that plans and workers use, such as "decimal(7,2)".
  std::string name() const;
  bool operator==(const ColumnType&) const = default;
};

struct Column {
  std::string name;
  ColumnType type;

  bool operator==(const Column&) const = default;
};

// Parses a declaration such as "price decimal(7,2)". Throws InputError.
Column parseColumn(std::string_view declaration);

// Reduces a name to lower-case ASCII letters, digits and underscores, so that every engine and format takes
// it without quotes. The result is empty if the name has none of those.
std::string plainSqlName(std::string_view name);
// Applies plainSqlName() to each name, and numbers those that would be empty or repeat another.
std::vector<std::string> plainColumnNames(const std::vector<std::string>& names);
// Throws InputError if plainSqlName() would change the name.
void checkPlainName(const std::string& name);

// Returns the value in a form that all engines read alike, or nothing if it is not of this type.
std::optional<std::string> plainValue(std::string_view text, ColumnType type);
// Converts ISO 8601, in UTC or with no zone, to the form "2026-01-31 09:47:00.5".
std::optional<std::string> plainTimestamp(std::string_view text);
// These expect a date or timestamp as plainValue() returns it.
int32_t daysSince1970(std::string_view date);
int64_t microsecondsSince1970(std::string_view time);
// Returns nothing unless the text is a finite number written in digits.
std::optional<double> parseReal(std::string_view text);

// Finds the narrowest type that loses nothing of any value.
class TypeGuess {
 public:
  // `isText` means that the file itself marks the value as text, so it is no number or boolean.
  void add(std::string_view value, bool isText);
  ColumnType type() const;
  // Returns the first value that made the column text, if most values look like numbers or dates.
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
