#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace limno {

constexpr bool isDigit(char c) {
  return c >= '0' && c <= '9';
}

constexpr bool isSpace(char c) {
  return c == ' ' || (c >= '\t' && c <= '\r');
}

std::string_view trimmed(std::string_view text);
std::string asciiLowered(std::string_view text);
std::string joined(const std::vector<std::string>& parts, std::string_view separator);

// The parts between separators, empty ones too; so there is at least one.
std::vector<std::string_view> splitAt(std::string_view text, char separator);
// Between two such quotes, with those inside it doubled, as CSV and SQL have it.
std::string enclosedIn(std::string_view text, char quote);
// Of what stood between double quotes.
std::string undoubledQuotes(std::string_view text);
uint64_t countLineEnds(std::string_view text);
// Removes the first line from the text and returns it without its LF or CRLF.
std::string_view takeLine(std::string_view& text);

// Nothing unless the text is all digits, after a minus if the type has a sign, and fits.
template <class Integer>
std::optional<Integer> parseInteger(std::string_view text, int base = 10) {
  Integer number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, base);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return number;
}
std::optional<uint64_t> parseWholeNumber(std::string_view text);

// Whether the text starts like the shape, in which '9' is any digit and 'a' any ASCII letter.
bool startsWithShape(std::string_view text, std::string_view shape);
// All of the text unless it ends like such a shape.
std::string_view withoutEndOfShape(std::string_view text, std::string_view shape);

// One trimmed line in which each run of white space and control characters is one space. Safe for a terminal.
std::string singleLine(std::string_view text);

// With U+FFFD for each character that would steer a terminal or is not allowed in XML. Tabs and line ends
// stay.
std::string printable(std::string_view text);

// Whether singleLine() would surely change nothing. Far quicker than that.
bool isPlainLine(std::string_view text);
// Cut at a character's edge to at most this many bytes, with "…" if anything was cut.
std::string shortened(std::string_view text, size_t mostBytes);

// A user's text, fit to stand in a message.
std::string excerpt(std::string_view text);

// "unknown key 'x'; did you mean 'y'?", where `problem` is the first half. Says what is known if nothing is
// near.
std::string withSuggestion(const std::string& problem, std::string_view given,
                           const std::vector<std::string>& known);

// The known word with the fewest edits from the given one. `known` must not be empty.
std::string nearestWord(std::string_view given, const std::vector<std::string>& known);

// The `name` of each item.
template <class Items>
std::vector<std::string> namesOf(const Items& items) {
  std::vector<std::string> names;
  names.reserve(items.size());
  for (const auto& item : items) names.emplace_back(item.name);
  return names;
}

// Whether the value has digits, and else only what numbers, dates and times are written with.
bool looksNumeric(std::string_view value);

}  // namespace limno
