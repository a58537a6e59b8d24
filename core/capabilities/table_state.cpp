#include "capabilities/table_state.h"

#include <fmt/format.h>
#include <openssl/evp.h>

#include <array>
#include <cmath>
#include <vector>

#include "tables/values/date_text.h"
#include "tables/values/number_text.h"
#include "text/strings.h"

namespace limno {
namespace {

using ValueKind = ColumnType::Kind;

// Returns the number with exactly `scale` digits after the point.
std::string paddedDecimal(std::string_view plain, int scale) {
  std::string text(plain == "-0" ? "0" : plain);
  if (scale == 0) return text;
  // DuckDB leaves out the zero where a type has no digits before the point.
  if (text.starts_with('.') || text.starts_with("-.")) text.insert(text.find('.'), "0");
  if (text.find('.') == std::string::npos) text += '.';
  text.resize(text.find('.') + 1 + scale, '0');
  return text;
}

double doubleIn(std::string_view text) {
  return parseReal(text).value_or(parseNonFinite(text).value_or(0));
}

// As 2^31 is 1 modulo the prime, this does not depend on how a value is split into mantissa and exponent.
// So SQL gets the same number from a logarithm that is off by one.
int64_t numberOfDouble(double value) {
  constexpr int kMantissaBits = 53;
  constexpr int kShiftInSql = 54 + 1085;
  const double size = std::abs(value);
  if (size == 0) return 0;
  if (std::isinf(size)) return 1;
  if (std::isnan(size) || size >= 0x1p1023) return 2;
  int exponent = 0;
  const auto mantissa = static_cast<int64_t>(std::ldexp(std::frexp(size, &exponent), kMantissaBits));
  return mantissa % kChecksumPrime << (exponent - kMantissaBits + kShiftInSql) % 31;
}

int64_t signedNumberOf(double value) {
  return value < 0 ? -numberOfDouble(value) : numberOfDouble(value);
}

// Returns the first four bytes of the text's MD5, which is the one hash that every SQL engine has.
int64_t numberOfText(std::string_view text) {
  std::array<unsigned char, EVP_MAX_MD_SIZE> digest{};
  EVP_Digest(text.data(), text.size(), digest.data(), nullptr, EVP_md5(), nullptr);
  int64_t number = 0;
  for (const unsigned char byte : std::span(digest).first(4)) number = number * 256 + byte;
  return number;
}

int64_t termOfNumber(int64_t number) {
  return number % kChecksumPrime + kNotNullTerm;
}

int64_t quickTerm(const std::string& value, ValueKind kind) {
  switch (kind) {
    case ValueKind::Boolean:
      return value == "true" ? 1 : 2;
    case ValueKind::Integer:
    case ValueKind::Bigint:
      return termOfNumber(parseInteger<int64_t>(value).value_or(0));
    case ValueKind::Date:
      return termOfNumber(daysSince1970(value));
    case ValueKind::Timestamp:
      return termOfNumber(microsecondsSince1970(value));
    case ValueKind::Double:
      return doubleIn(value) < 1 ? 1 : 2;
    case ValueKind::Decimal:
      return value.find_first_of("-.0") == 0 ? 1 : 2;
    case ValueKind::Varchar:
      break;
  }
  return value < "m" ? 1 : 2;
}

std::optional<std::string> plainTextOf(const SqlValue& value, ValueKind kind) {
  constexpr size_t kDateLength = 10;
  if (value.isNull()) return {};
  if (kind == ValueKind::Boolean) return value.number == 0 ? "false" : "true";
  if (kind == ValueKind::Timestamp && value.text.size() == kDateLength) return value.text + " 00:00:00";
  return value.kind == SqlValue::Kind::Real ? fmt::format("{:.17f}", value.number) : value.text;
}

}  // namespace

TableState quickStateOf(std::span<const Column> columns, const ResultSet& result) {
  TableState state{result.rows.size()};
  for (const SqlRow& row : result.rows) {
    std::vector<std::optional<std::string>> values;
    values.reserve(columns.size());
    for (const Column& column : columns)
      values.push_back(plainTextOf(row.at(values.size()), column.type.kind));
    state.checksum += rowChecksum(columns, values, Checksum::Quick);
  }
  return state;
}

int64_t checksumWeight(ChecksumTerm term, size_t place) {
  constexpr uint64_t kModulus = 1'048'573;
  const uint64_t index = 3 * place + static_cast<uint64_t>(term) + 48'271;
  return static_cast<int64_t>(index * index % kModulus * index % kModulus * 69'621 % kModulus + 1);
}

uint64_t rowChecksum(std::span<const Column> columns, std::span<const std::optional<std::string>> values,
                     Checksum checksum) {
  int64_t sum = 0;
  std::vector<std::string> joinedTexts;
  for (size_t place = 0, texts = 0; place < columns.size(); ++place) {
    const ColumnType type = columns[place].type;
    const std::optional<std::string>& value = values[place];
    if (value) sum += quickTerm(*value, type.kind) * checksumWeight(ChecksumTerm::Quick, place);
    if (checksum == Checksum::Quick) continue;
    if (type.kind == ValueKind::Double && value)
      sum += termOfNumber(signedNumberOf(doubleIn(*value))) * checksumWeight(ChecksumTerm::Double, place);
    if (type.kind != ValueKind::Varchar && type.kind != ValueKind::Decimal) continue;
    if (texts++ % kTextsToAHash == 0) joinedTexts.emplace_back();
    if (value)
      joinedTexts.back() += type.kind == ValueKind::Decimal ? paddedDecimal(*value, type.scale) : *value;
    joinedTexts.back() += '|';
  }
  for (size_t place = 0; place < joinedTexts.size(); ++place)
    sum += termOfNumber(numberOfText(joinedTexts[place])) * checksumWeight(ChecksumTerm::Texts, place);
  sum %= kChecksumPrime;
  return static_cast<uint64_t>(sum * sum % kChecksumPrime);
}

}  // namespace limno
