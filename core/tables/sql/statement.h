#pragma once

#include <string>
#include <string_view>

namespace limno {

// Returns the text without its closing semicolon. Throws InputError, naming the path, unless it is one
// statement that only reads.
std::string readingStatement(std::string_view sql, const std::string& path);

}  // namespace limno
