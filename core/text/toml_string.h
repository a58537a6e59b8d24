#pragma once

#include <map>
#include <string>
#include <string_view>

// These functions are declared apart, so that callers need none of toml++'s heavy headers.
namespace limno {

// Returns the text as a TOML string.
std::string tomlString(const std::string& text);

// Returns each value of a TOML document under its dotted name, such as "setup 2.threads" for a key of the
// second
// [[setup]]. A text that is not TOML has none.
std::map<std::string, std::string> tomlValues(std::string_view document);

}  // namespace limno
