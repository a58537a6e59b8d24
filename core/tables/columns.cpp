#include "tables/columns.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <numeric>
#include <set>

#include "base/error.h"
#include "base/json.h"
#include "text/strings.h"

namespace limno {
namespace {

using Kind = ColumnType::Kind;

constexpr auto kTypeNames = std::to_array<std::string_view>(
    {"boolean", "bigint", "double", "date", "timestamp", "varchar", "integer"});
constexpr std::string_view kDigits = "0123456789";
constexpr std::string_view kDateShape = "9999-99-99";
constexpr uint64_t kMostDecimalDigits = 38;

std::string_view withoutSign(std::string_view text) {
  return text.starts_with('-') || text.starts_with('+') ? text.substr(1) : text;
}

bool isAllDigits(std::string_view text) {
  return text.find_first_not_of(kDigits) == std::string_view::npos;
}

int numberAt(std::string_view text, size_t at, size_t digits) {
  return parseInteger<int>(text.substr(at, digits)).value_or(0);
}

// The text must start with kDateShape.
std::chrono::year_month_day dateIn(std::string_view text) {
  return std::chrono::year(numberAt(text, 0, 4)) / numberAt(text, 5, 2) / numberAt(text, 8, 2);
}

bool startsWithDate(std::string_view text) {
  return startsWithShape(text, kDateShape) && numberAt(text, 0, 4) > 0 && dateIn(text).ok();
}

std::optional<std::string> plainDecimal(std::string_view text, ColumnType type) {
  const std::string_view digits = withoutSign(text);
  std::string_view whole = digits.substr(0, digits.find('.'));
  std::string_view fraction = digits.substr(std::min(digits.size(), whole.size() + 1));
  if (!isAllDigits(whole) || !isAllDigits(fraction) || whole.size() + fraction.size() == 0) return {};
  whole.remove_prefix(std::min(whole.size(), whole.find_first_not_of('0')));
  fraction = fraction.substr(0, fraction.find_last_not_of('0') + 1);
  if (std::ssize(whole) > type.precision - type.scale || std::ssize(fraction) > type.scale) return {};
  return fmt::format("{}{}{}{}", text.starts_with('-') ? "-" : "", whole.empty() ? "0" : whole,
                     fraction.empty() ? "" : ".", fraction);
}

template <class T>
std::optional<std::string> plainWhole(std::string_view text) {
  const std::optional<T> number = parseInteger<T>(startsWithShape(text, "+9") ? text.substr(1) : text);
  return number ? std::optional(std::to_string(*number)) : std::nullopt;
}

ColumnType parseType(std::string name) {
  std::erase_if(name, isSpace);
  if (name == "text" || name == "string") return {};
  if (name == "int") return {Kind::Integer};
  if (const auto* known = std::ranges::find(kTypeNames, name); known != kTypeNames.end())
    return {static_cast<Kind>(known - kTypeNames.begin())};
  constexpr std::string_view kStart = "decimal(";
  if (const size_t comma = name.find(',');
      name.starts_with(kStart) && name.ends_with(')') && comma != std::string::npos) {
    const uint64_t precision =
        parseWholeNumber(name.substr(kStart.size(), comma - kStart.size())).value_or(0);
    const std::optional<uint64_t> scale = parseWholeNumber(name.substr(comma + 1, name.size() - comma - 2));
    if (precision >= 1 && precision <= kMostDecimalDigits && scale && *scale <= precision)
      return {Kind::Decimal, static_cast<int>(precision), static_cast<int>(*scale)};
  }
  throw InputError(phrase("unknown type '{}'; known are {}, and decimal(P,S) with up to 38 digits",
                          excerpt(name), joined({kTypeNames.begin(), kTypeNames.end()}, ", ")));
}

// A code such as 0114709 or +4930 must stay text, and so must a number with more digits than a double holds.
bool wouldLoseDigits(std::string_view value, Kind kind) {
  constexpr size_t kExactInADouble = 15;
  const std::string_view digits = withoutSign(value);
  if (value.starts_with('+') || (digits.size() > 1 && digits[0] == '0' && isDigit(digits[1]))) return true;
  if (kind != Kind::Double) return false;
  if (isAllDigits(digits)) return digits.size() > kExactInADouble;
  constexpr ptrdiff_t kWrittenOfADouble = 17;
  std::string_view significant = digits.substr(0, digits.find_first_of("eE"));
  significant = significant.substr(0, significant.find_last_not_of("0.") + 1);
  significant.remove_prefix(std::min(significant.size(), significant.find_first_not_of("0.")));
  return std::ranges::count_if(significant, isDigit) > kWrittenOfADouble;
}

}  // namespace

std::string ColumnType::name() const {
  if (kind == Kind::Decimal) return fmt::format("decimal({},{})", precision, scale);
  return std::string(kTypeNames.at(static_cast<size_t>(kind)));
}

Column parseColumn(std::string_view declaration) {
  declaration = trimmed(declaration);
  const size_t space = declaration.find(' ');
  const std::string name = plainSqlName(declaration.substr(0, space));
  if (space == std::string_view::npos || name.empty())
    throw InputError(
        phrase("'{}' must be a name and a type, as in 'price decimal(7,2)'", excerpt(declaration)));
  return {name, parseType(asciiLowered(declaration.substr(space)))};
}

std::string plainSqlName(std::string_view name) {
  constexpr size_t kLongestName = 56;  // PostgreSQL cuts at 63, and a number may be added
  std::string plain;
  bool hasGap = false;
  for (const char c : asciiLowered(name)) {
    const bool belongs = (c >= 'a' && c <= 'z') || isDigit(c) || c == '_';
    if (belongs) plain.append(hasGap && !plain.empty() ? "_" : "") += c;
    hasGap = !belongs;
  }
  return (!plain.empty() && isDigit(plain.front()) ? "_" + plain : plain).substr(0, kLongestName);
}

std::optional<double> parseReal(std::string_view text) {
  // strtod() depends on the locale, and libc++ lacks from_chars() for doubles.
  const std::string_view digits = withoutSign(text);
  if (digits.find_first_not_of("0123456789.eE+-") != std::string_view::npos) return {};
  const size_t exponent = std::min(digits.size(), digits.find_first_of("eE"));
  constexpr int kAnyLength = 1000;
  const std::optional<std::string> mantissa = plainDecimal(
      text.substr(0, text.size() - digits.size() + exponent), {Kind::Decimal, 2 * kAnyLength, kAnyLength});
  if (!mantissa) return {};
  const Json number = Json::parse(*mantissa + std::string(digits.substr(exponent)), nullptr, false);
  return number.is_number() ? std::optional(number.get<double>()) : std::nullopt;
}

std::vector<std::string> plainColumnNames(const std::vector<std::string>& names) {
  std::vector<std::string> plain(names.size());
  std::ranges::transform(names, plain.begin(), plainSqlName);
  // A name goes first to the column that has it in the file, so that a query reads the column that it names.
  std::vector<size_t> claims(names.size());
  std::iota(claims.begin(), claims.end(), 0);
  std::ranges::stable_sort(claims, {}, [&](size_t column) {
    return std::pair(names[column] != plain[column], asciiLowered(names[column]) != plain[column]);
  });
  std::set<std::string> taken{""};
  std::erase_if(claims, [&](size_t column) { return taken.insert(plain[column]).second; });
  for (const size_t column : claims) {
    std::string& name = plain[column];
    while (!taken.insert(name).second) name += fmt::format("{}{}", name.empty() ? "column" : "_", column + 1);
  }
  return plain;
}

void checkPlainName(const std::string& name) {
  if (plainSqlName(name) != name)
    throw InputError(phrase("'{}' is no plain name: use lower-case letters, digits and _", excerpt(name)));
}

std::optional<std::string> plainTimestamp(std::string_view text) {
  constexpr std::string_view kShape = "9999-99-99 99:99:99";
  if (text.size() < kShape.size() || !startsWithDate(text)) return {};
  for (const std::string_view utc : {"Z", " UTC", "+00:00", "+00"}) {
    if (text.ends_with(utc)) text.remove_suffix(utc.size());
  }
  std::string plain(text);
  if (plain[kDateShape.size()] == 'T') plain[kDateShape.size()] = ' ';
  if (!startsWithShape(plain, kShape) || numberAt(plain, 11, 2) > 23 || numberAt(plain, 14, 2) > 59 ||
      numberAt(plain, 17, 2) > 59)
    return {};
  if (plain.size() == kShape.size()) return plain;
  if (plain[kShape.size()] != '.' || !isAllDigits(std::string_view(plain).substr(kShape.size() + 1)))
    return {};
  plain.resize(plain.find_last_not_of('0') + 1);
  if (plain.ends_with('.')) plain.pop_back();
  constexpr size_t kMicroseconds = 7;
  return plain.size() <= kShape.size() + kMicroseconds ? std::optional(plain) : std::nullopt;
}

int32_t daysSince1970(std::string_view date) {
  return static_cast<int32_t>(std::chrono::sys_days(dateIn(date)).time_since_epoch().count());
}

int64_t microsecondsSince1970(std::string_view time) {
  const int64_t hours = int64_t{daysSince1970(time)} * 24 + numberAt(time, 11, 2);
  const int64_t seconds = (hours * 60 + numberAt(time, 14, 2)) * 60 + numberAt(time, 17, 2);
  std::string fraction(time.substr(std::min<size_t>(time.size(), 20)));
  fraction.resize(6, '0');
  return seconds * 1'000'000 + numberAt(fraction, 0, 6);
}

std::optional<std::string> plainValue(std::string_view text, ColumnType type) {
  if (type.kind == Kind::Varchar) return std::string(text);
  text = trimmed(text);
  const bool isDate = text.size() == kDateShape.size() && startsWithDate(text);
  switch (type.kind) {
    case Kind::Boolean: {
      const std::string word = asciiLowered(text);
      return word == "true" || word == "false" ? std::optional(word) : std::nullopt;
    }
    case Kind::Integer:
      return plainWhole<int32_t>(text);
    case Kind::Bigint:
      return plainWhole<int64_t>(text);
    case Kind::Decimal:
      return plainDecimal(text, type);
    case Kind::Double: {
      const std::optional<double> number = parseReal(text);
      return number ? std::optional(fmt::format("{}", *number)) : std::nullopt;
    }
    case Kind::Date:
      return isDate ? std::optional(std::string(text)) : std::nullopt;
    default:
      return isDate ? std::string(text) + " 00:00:00" : plainTimestamp(text);
  }
}

void TypeGuess::add(std::string_view value, bool isText) {
  ++values_;
  value = trimmed(value);
  const bool looksLikeNumber = value.find_first_not_of("0123456789 .,:/+-$%") == std::string_view::npos &&
                               std::ranges::any_of(value, isDigit);
  numberLike_ += looksLikeNumber ? 1 : 0;
  constexpr size_t kSurelySmall = 9;
  const bool isSmallNumber = !value.empty() && value.size() <= kSurelySmall && isAllDigits(value);
  std::erase_if(candidates_, [&](Kind kind) {
    const bool isNumber = kind == Kind::Bigint || kind == Kind::Double;
    if (isText && (isNumber || kind == Kind::Boolean)) return true;
    if (isNumber && wouldLoseDigits(value, kind)) return true;
    return !(isNumber && isSmallNumber) && !plainValue(value, {kind});
  });
  if (candidates_.empty() && !firstMisfit_) firstMisfit_ = value;
}

std::optional<std::string> TypeGuess::misfit() const {
  const bool isCode = firstMisfit_ && isAllDigits(*firstMisfit_);
  return !isCode && 2 * numberLike_ > values_ ? firstMisfit_ : std::nullopt;
}

ColumnType TypeGuess::type() const {
  return {values_ > 0 && !candidates_.empty() ? candidates_.front() : Kind::Varchar};
}

std::vector<Column> columnsOf(std::initializer_list<std::string_view> declarations) {
  std::vector<Column> columns;
  std::ranges::transform(declarations, std::back_inserter(columns), parseColumn);
  return columns;
}

}  // namespace limno
