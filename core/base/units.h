#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// These functions format numbers for people. Files and JSON get plain numbers instead.
namespace limno {

// Call this before any other thread starts. The default is English: 1,234.5.
void setNumberMarks(std::string decimalMark, std::string thousandsMark);

std::string formatCount(uint64_t count);
// Writes whole numbers in full, and others to three significant digits.
std::string formatNumber(double value);
std::string formatFixed(double value, int decimals);
std::string formatSeconds(double seconds);
// The units are powers of 1000.
std::string formatBytes(double bytes);
// Knows the units "s", "B", "1/s" and "×". Any other unit is appended to the plain number.
std::string formatValue(double value, std::string_view unit);
// Returns a rough duration for "time left", such as "8 s" or "3 min".
std::string formatRoughSeconds(double seconds);

// Returns the shortest text that reads back as the same number, with no exponent for whole numbers.
std::string exactNumber(double value);

}  // namespace limno
