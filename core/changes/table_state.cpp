#include "changes/table_state.h"

#include <xxhash.h>

#include <bit>
#include <charconv>
#include <chrono>
#include <string>

namespace limno {
namespace {

template <class Number>
Number wholeIn(std::string_view text) {
  Number number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number;
}

int32_t daysOf(std::string_view date) {
  using namespace std::chrono;
  const sys_days day = year(wholeIn<int>(date)) / wholeIn<int>(date.substr(5)) / wholeIn<int>(date.substr(8));
  return static_cast<int32_t>(day.time_since_epoch().count());
}

int64_t microsecondsOf(std::string_view time) {
  int64_t seconds = int64_t{daysOf(time)} * 24 + wholeIn<int>(time.substr(11));
  seconds = (seconds * 60 + wholeIn<int>(time.substr(14))) * 60 + wholeIn<int>(time.substr(17));
  std::string fraction(time.substr(std::min<size_t>(time.size(), 20)));
  fraction.resize(6, '0');
  return seconds * 1'000'000 + wholeIn<int>(fraction);
}

// With as many decimals as its type has.
std::string paddedDecimal(std::string_view plain, int scale) {
  std::string text(plain == "-0" ? "0" : plain);
  if (scale == 0) return text;
  if (text.find('.') == std::string::npos) text += '.';
  text.resize(text.find('.') + 1 + scale, '0');
  return text;
}

}  // namespace

void RowChecksum::addBytes(std::string_view bytes) {
  hash_ = XXH64(bytes.data(), bytes.size(), hash_);
}

template <class Number>
void RowChecksum::addNumber(Number number) {
  static_assert(std::endian::native == std::endian::little);
  hash_ = XXH64(&number, sizeof number, hash_);
}

void RowChecksum::add(std::optional<std::string_view> value, ColumnType type) {
  // A NULL adds nothing, so without this mark a value could slip into its neighbor's place unseen.
  addNumber(int32_t{0});
  if (!value) return;
  switch (type.kind) {
    case ColumnType::Kind::Boolean:
      return addNumber<int32_t>(*value == "true" ? 1 : 0);
    case ColumnType::Kind::Integer:
      return addNumber(wholeIn<int32_t>(*value));
    case ColumnType::Kind::Bigint:
      return addNumber(wholeIn<int64_t>(*value));
    case ColumnType::Kind::Double:
      return addNumber(parseReal(*value).value_or(0) + 0.0);  // the sum turns -0 into 0
    case ColumnType::Kind::Date:
      return addNumber(daysOf(*value));
    case ColumnType::Kind::Timestamp:
      return addNumber(microsecondsOf(*value));
    case ColumnType::Kind::Decimal:
      return addBytes(paddedDecimal(*value, type.scale));
    case ColumnType::Kind::Varchar:
      return addBytes(*value);
  }
}

}  // namespace limno
