#pragma once

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace limno {

// A search in a text returns this if it finds nothing.
constexpr size_t kNowhere = std::string_view::npos;

constexpr bool isDigit(char c) {
  return c >= '0' && c <= '9';
}

constexpr bool isSpace(char c) {
  return c == ' ' || (c >= '\t' && c <= '\r');
}

constexpr std::string_view trimmed(std::string_view text) {
  while (!text.empty() && isSpace(text.front())) text.remove_prefix(1);
  while (!text.empty() && isSpace(text.back())) text.remove_suffix(1);
  return text;
}

std::string asciiLowered(std::string_view text);
std::string joined(const std::vector<std::string>& parts, std::string_view separator);

// Returns the parts between separators, including empty ones, so there is always at least one.
std::vector<std::string_view> splitAt(std::string_view text, char separator);
// Puts the text between two such quotes and doubles those inside it, as CSV and SQL do.
std::string enclosedIn(std::string_view text, char quote);
void appendEnclosed(std::string_view text, char quote, std::string& result);
// Turns each "" into ", for text that stood between double quotes.
std::string undoubledQuotes(std::string_view text);
uint64_t countLineEnds(std::string_view text);
// Removes the first line from the text and returns it without its LF or CRLF.
std::string_view takeLine(std::string_view& text);

// Returns nothing unless the text is all digits, after a minus if the type is signed, and the number fits.
template <class Integer>
std::optional<Integer> parseInteger(std::string_view text, int base = 10) {
  Integer number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, base);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return number;
}
std::optional<uint64_t> parseWholeNumber(std::string_view text);

// Returns whether the text starts like the shape, in which '9' is any digit and 'a' any ASCII letter.
bool startsWithShape(std::string_view text, std::string_view shape);
// Removes the end of the text if it matches the shape, as in startsWithShape().
std::string_view withoutEndOfShape(std::string_view text, std::string_view shape);

// Trims the text and turns each run of white space and control characters into one space. The result is safe
// for a terminal.
std::string singleLine(std::string_view text);

// Puts U+FFFD for each character that would steer a terminal or is illegal in XML. Tabs and line ends stay.
std::string printable(std::string_view text);

// Returns true only if singleLine() would change nothing. It is far quicker than singleLine().
bool isPlainLine(std::string_view text);
// Cuts the text at a character's edge to at most this many bytes, and adds "…" if anything was cut.
std::string shortened(std::string_view text, size_t mostBytes);
void appendShortened(std::string_view text, size_t mostBytes, std::string& result);

// Shortens a user's text to one line that can be quoted in a message.
std::string excerpt(std::string_view text);

// Appends "; did you mean 'y'?" to the problem, or lists the known words if none is near the given one.
std::string withSuggestion(const std::string& problem, std::string_view given,
                           const std::vector<std::string>& known);

// Returns the known word with the fewest edits from the given one. `known` must not be empty.
std::string nearestWord(std::string_view given, const std::vector<std::string>& known);

inline bool isAmong(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

template <class Items>
std::vector<std::string> namesOf(const Items& items) {
  std::vector<std::string> names;
  names.reserve(items.size());
  for (const auto& item : items) names.emplace_back(item.name);
  return names;
}

// Returns the place of the name among the known ones. Throws InputError with the problem and a suggestion.
size_t placeOfName(std::string_view name, const std::vector<std::string>& known, const std::string& problem);

// Returns whether the value has digits, and otherwise only the punctuation of numbers, dates and times.
bool looksNumeric(std::string_view value);

}  // namespace limno
