#pragma once

#include <optional>
#include <string>

namespace limno {

struct TextSpan {
  size_t begin = 0;  // in bytes
  size_t end = 0;

  bool operator==(const TextSpan&) const = default;
};

// Returns the word of a file's text that an engine's message points at or names. The engine was sent `sql`,
// which was made of the query that starts at `line`. It returns nothing rather than guess.
std::optional<TextSpan> placeOfError(const std::string& message, const std::string& sql,
                                     const std::string& text, uint64_t line);

}  // namespace limno
