#include "sql/tokens.h"

#include <algorithm>
#include <cctype>

#include "text/strings.h"

namespace limno {
namespace {

bool isInWord(char c) {
  const auto byte = static_cast<unsigned char>(c);
  return std::isalnum(byte) != 0 || c == '_' || byte >= 0x80;
}

size_t after(std::string_view sql, std::string_view end, size_t from) {
  const size_t found = sql.find(end, from);
  return found == std::string_view::npos ? sql.size() : found + end.size();
}

// Moves `at` from the opening quote to past the closing one.
std::string takeQuoted(std::string_view sql, size_t& at) {
  const char quote = sql[at++];
  std::string text;
  for (; at < sql.size(); ++at) {
    if (sql[at] == quote && (++at == sql.size() || sql[at] != quote)) break;
    text += sql[at];
  }
  return text;
}

std::string enclosed(std::string_view text, char quote) {
  std::string result(1, quote);
  for (const char c : text) result.append(c == quote ? 2 : 1, c);
  return result + quote;
}

}  // namespace

std::vector<SqlToken> sqlTokens(std::string_view sql) {
  using Kind = SqlToken::Kind;
  std::vector<SqlToken> tokens;
  int depth = 0;
  for (size_t at = 0; at < sql.size();) {
    const size_t begin = at;
    const char c = sql[at];
    if (isSpace(c)) {
      ++at;
    } else if (sql.substr(at, 2) == "--") {
      at = after(sql, "\n", at);
    } else if (sql.substr(at, 2) == "/*") {
      at = after(sql, "*/", at + 2);
    } else if (c == '\'') {
      tokens.push_back({Kind::Literal, takeQuoted(sql, at), depth, begin});
    } else if (c == '"' || c == '`') {
      tokens.push_back({Kind::QuotedName, asciiLowered(takeQuoted(sql, at)), depth, begin});
    } else if (isInWord(c)) {
      while (at < sql.size() && isInWord(sql[at])) ++at;
      tokens.push_back({Kind::Word, asciiLowered(sql.substr(begin, at - begin)), depth, begin});
    } else {
      if (c == ')' || c == ']') --depth;
      tokens.push_back({Kind::Mark, std::string(1, c), depth, at++});
      if (c == '(' || c == '[') ++depth;
    }
  }
  return tokens;
}

std::string quotedText(std::string_view text) {
  return enclosed(text, '\'');
}

std::string quotedName(std::string_view name) {
  return enclosed(name, '"');
}

}  // namespace limno
