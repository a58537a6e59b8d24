#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

// These functions are declared apart, so that callers need none of toml++'s heavy headers.
namespace limno {

// A TomlValue is one value of a key that takes several types.
struct TomlValue {
  enum class Kind : uint8_t { Text, Number, Boolean, Date, Timestamp, List, Other };

  Kind kind = Kind::Other;
  std::string text;     // without quotes; for a list, its items joined by "+"
  std::string literal;  // as TOML

  bool operator==(const TomlValue&) const = default;
};

// Returns the text as a TOML string.
std::string tomlString(const std::string& text);
// Returns a dotted key, with quotes around the parts that need them.
std::string tomlKey(const std::vector<std::string>& parts);

// Returns each value of a TOML document under its dotted name, such as "setup 2.threads" for a key of the
// second [[setup]]. A text that is not TOML has none.
std::map<std::string, std::string> tomlValues(std::string_view document);

}  // namespace limno
