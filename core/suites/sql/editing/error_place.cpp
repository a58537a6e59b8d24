#include "suites/sql/editing/error_place.h"

#include <algorithm>
#include <regex>

#include "tables/sql/tokens.h"
#include "text/strings.h"

namespace limno {
namespace {

size_t startOfLine(std::string_view text, uint64_t line) {
  std::string_view rest = text;
  while (line-- > 1 && !rest.empty()) takeLine(rest);
  return text.size() - rest.size();
}

// Trino writes "line 1:8" and counts from 1; Spark writes "line 1 pos 7" or "line 1, pos 7" and counts from
// 0.
std::optional<size_t> statedPosition(const std::string& message, const std::string& sql) {
  static const std::regex kPosition(R"(line (\d{1,6})(:|,? pos )(\d{1,6}))");
  std::smatch parts;
  if (!std::regex_search(message, parts, kPosition)) return {};
  const size_t column = std::stoul(parts[3]);
  return startOfLine(sql, std::stoul(parts[1])) + (parts[2] == ":" && column > 0 ? column - 1 : column);
}

// Returns the words in quotes, or after "no such column: " and the like, without any qualifier.
std::vector<std::string> namesIn(const std::string& message) {
  static const std::regex kName(
      R"re(["`']([^"`'\s]{1,100})["`']|(?:column|table|function|name):? (?!named )([\w.]{1,100}))re",
      std::regex::icase);
  std::vector<std::string> names;
  for (std::sregex_iterator match(message.begin(), message.end(), kName); match != std::sregex_iterator();
       ++match) {
    const std::string name = asciiLowered((*match)[(*match)[1].matched ? 1 : 2].str());
    // In 'table "t" has no column named "a"', the second is at fault.
    names.insert(match->prefix().str().ends_with("named ") ? names.begin() : names.end(),
                 name.substr(name.rfind('.') + 1));
  }
  return names;
}

}  // namespace

std::optional<TextSpan> placeOfError(const std::string& message, const std::string& sql,
                                     const std::string& text, uint64_t line) {
  constexpr size_t kLookedAt = 600;
  const std::string head = message.substr(0, kLookedAt);
  std::vector<SqlToken> written = sqlTokens(text);
  std::erase_if(written,
                [start = startOfLine(text, line)](const SqlToken& token) { return token.begin < start; });
  const auto occurrence = [&](const std::string& word, ptrdiff_t earlier) -> std::optional<TextSpan> {
    const auto token = std::ranges::find_if(
        written, [&](const SqlToken& one) { return one.text == word && earlier-- == 0; });
    return token == written.end() ? std::nullopt : std::optional(TextSpan{token->begin, token->end});
  };
  // The text that was sent may differ from the file's, so a position is carried over by its word.
  if (const std::optional<size_t> position = statedPosition(head, sql)) {
    const std::vector<SqlToken> sent = sqlTokens(sql);
    const auto token = std::ranges::find_if(sent, [&](const SqlToken& one) { return one.end > *position; });
    if (token != sent.end())
      return occurrence(token->text, std::ranges::count(sent.begin(), token, token->text, &SqlToken::text));
  }
  for (const std::string& name : namesIn(head)) {
    if (const std::optional<TextSpan> span = occurrence(name, 0)) return span;
  }
  return {};
}

}  // namespace limno
