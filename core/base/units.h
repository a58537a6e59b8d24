#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// Numbers as people read them. Files and JSON get plain numbers instead.
namespace limno {

// Call before any other thread starts. The default is English: 1,234.5.
void setNumberMarks(std::string decimalMark, std::string thousandsMark);

std::string formatCount(uint64_t count);
// Whole numbers in full, others to three significant digits.
std::string formatNumber(double value);
std::string formatFixed(double value, int decimals);
std::string formatSeconds(double seconds);
// In powers of 1000.
std::string formatBytes(double bytes);
// For the units "s", "B", "1/s" and "×", and plain numbers.
std::string formatValue(double value, std::string_view unit);
// A rough span for "time left": "8 s", "3 min".
std::string formatRoughSeconds(double seconds);

// The shortest text that reads back as the same number, with no exponent for whole numbers.
std::string exactNumber(double value);

}  // namespace limno
