#include "base/units.h"

#include <fmt/format.h>

#include <cmath>
#include <initializer_list>

namespace limno {
namespace {

struct Marks {
  std::string decimal = ".";
  std::string thousands = ",";
};

Marks& marks() {
  static Marks current;
  return current;
}

// Moves to the next larger unit until the value has at most three digits before the point.
std::string scaled(double value, std::initializer_list<const char*> units) {
  const auto* unit = units.begin();
  for (; std::abs(value) >= 999.5 && unit + 1 != units.end(); ++unit) value /= 1000;
  return formatNumber(value) + " " + *unit;
}

}  // namespace

void setNumberMarks(std::string decimalMark, std::string thousandsMark) {
  marks() = {std::move(decimalMark), std::move(thousandsMark)};
}

std::string formatCount(uint64_t count) {
  std::string digits = std::to_string(count);
  for (size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, marks().thousands);
  return digits;
}

std::string formatFixed(double value, int decimals) {
  std::string text = fmt::format("{:.{}f}", value, decimals);
  if (const size_t point = text.find('.'); point != std::string::npos)
    text.replace(point, 1, marks().decimal);
  return text;
}

std::string formatNumber(double value) {
  const double size = std::abs(value);
  if (!(size < 1e15)) return fmt::format("{:.3g}", value);
  if (size >= 99.95 || std::abs(size - std::round(size)) <= size * 1e-12) {
    return (value < 0 ? "-" : "") + formatCount(static_cast<uint64_t>(std::round(size)));
  }
  return formatFixed(value, 2 - static_cast<int>(std::floor(std::log10(size * 1.0005))));
}

std::string formatSeconds(double seconds) {
  return seconds == 0 ? "0 s" : scaled(seconds * 1e9, {"ns", "µs", "ms", "s"});
}

std::string formatBytes(double bytes) {
  return scaled(bytes, {"B", "kB", "MB", "GB", "TB"});
}

std::string formatValue(double value, std::string_view unit) {
  if (unit == "s") return formatSeconds(value);
  if (unit == "B") return formatBytes(value);
  if (unit == "1/s") return formatNumber(value >= 100 ? std::round(value) : value) + "/s";
  if (unit == "×") return formatNumber(value) + "×";
  return unit.empty() ? formatNumber(value) : fmt::format("{} {}", formatNumber(value), unit);
}

std::string formatRoughSeconds(double seconds) {
  if (seconds < 90) return fmt::format("{:.0f} s", std::ceil(seconds));
  if (seconds < 90 * 60) return fmt::format("{:.0f} min", seconds / 60);
  return formatFixed(seconds / 3600, 1) + " h";
}

std::string exactNumber(double value) {
  return fmt::format("{}", value);
}

}  // namespace limno
