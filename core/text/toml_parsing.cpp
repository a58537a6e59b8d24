#include <algorithm>
#include <cmath>
#include <sstream>

#include "text/strings.h"
#include "text/toml_table.h"

namespace limno {
namespace {

// Returns the end of the string or comment that starts at `at`.
size_t endOfTomlText(std::string_view text, size_t at) {
  if (text[at] == '#') return std::min(text.size(), text.find('\n', at));
  const std::string triple(3, text[at]);
  const std::string quote = text.substr(at, 3) == triple ? triple : triple.substr(2);
  for (at += quote.size(); at < text.size(); at += quote[0] == '"' && text[at] == '\\' ? 2 : 1) {
    if (text.substr(at, quote.size()) != quote) continue;
    // A triple-quoted string may end in quotes of its own.
    return quote == triple ? std::min(text.size(), text.find_first_not_of(quote[0], at)) : at + 1;
  }
  return text.size();
}

// toml++ limits the nesting of brackets, but follows a key's parts by recursion until the stack overflows.
void refuseDeepKeys(std::string_view text, const std::string& path) {
  constexpr int kMostKeyParts = 32;
  int parts = 1;
  for (size_t at = 0; at < text.size();) {
    const char c = text[at];
    at = c == '"' || c == '\'' || c == '#' ? endOfTomlText(text, at) : at + 1;
    if (c == '\n' || c == '=' || c == ',') parts = 1;
    if (c == '.' && ++parts > kMostKeyParts) {
      throw InputError({path, 1 + countLineEnds(text.substr(0, at))},
                       phrase("a key has more than {} dotted parts", kMostKeyParts));
    }
  }
}

}  // namespace

toml::table parseToml(std::string_view text, const std::string& path) {
  refuseDeepKeys(text, path);
  try {
    return toml::parse(text);
  } catch (const toml::parse_error& error) {
    throw InputError({path, error.source().begin.line},
                     phrase("not valid TOML: {}", singleLine(error.description())));
  }
}

}  // namespace limno
