#include "tables/sql/tokens.h"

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
SqlToken takeQuoted(std::string_view sql, size_t& at, bool hasEscapes, int depth) {
  const char quote = sql[at];
  SqlToken token{
      quote == '\'' ? SqlToken::Kind::Literal : SqlToken::Kind::QuotedName, {}, depth, at++, 0, true};
  for (; at < sql.size(); ++at) {
    if (sql[at] == quote) {
      ++at;
      token.isUnclosed = at < sql.size() && sql[at] == quote;
      if (!token.isUnclosed) break;
    }
    if (hasEscapes && sql[at] == '\\' && at + 1 < sql.size()) ++at;
    token.text += sql[at];
  }
  if (token.isName()) token.text = asciiLowered(token.text);
  return token;
}

bool hasEscapes(std::string_view sql, size_t quote, SqlQuoting quoting) {
  const auto follows = [&](char letter) {
    return quote > 0 && std::tolower(static_cast<unsigned char>(sql[quote - 1])) == letter &&
           (quote == 1 || !isInWord(sql[quote - 2]));
  };
  return quoting == SqlQuoting::Spark ? !follows('r') : quoting == SqlQuoting::Postgres && follows('e');
}

size_t afterComment(std::string_view sql, size_t at, bool nests) {
  for (int depth = 0; at < sql.size(); ++at) {
    if (sql.substr(at, 2) == "/*" && (nests || depth == 0)) {
      ++depth;
      ++at;
    } else if (sql.substr(at, 2) == "*/") {
      if (--depth == 0) return at + 2;
      ++at;
    }
  }
  return sql.size();
}

// Returns the "$$" or "$tag$" that starts here, or an empty text.
std::string_view dollarQuoteAt(std::string_view sql, size_t at) {
  if (sql[at] != '$' || (at > 0 && isInWord(sql[at - 1]))) return {};
  size_t end = at + 1;
  while (end < sql.size() && isInWord(sql[end])) ++end;
  return sql.substr(end, 1) == "$" ? sql.substr(at, end + 1 - at) : "";
}

}  // namespace

bool SqlToken::isOneOf(std::initializer_list<std::string_view> words) const {
  return std::ranges::any_of(words, [&](std::string_view word) { return is(word); });
}

std::vector<SqlToken> sqlTokens(std::string_view sql, SqlQuoting quoting) {
  using Kind = SqlToken::Kind;
  std::vector<SqlToken> tokens;
  int depth = 0;
  for (size_t at = 0; at < sql.size();) {
    const size_t begin = at;
    const char c = sql[at];
    if (isSpace(c)) {
      ++at;
    } else if (sql.substr(at, 2) == "--") {
      at = std::min(sql.size(), sql.find_first_of(quoting == SqlQuoting::Standard ? "\n" : "\r\n", at));
    } else if (sql.substr(at, 2) == "/*") {
      at = afterComment(sql, at, quoting != SqlQuoting::Standard);
    } else if (const std::string_view quote = dollarQuoteAt(sql, at);
               quoting == SqlQuoting::Postgres && !quote.empty()) {
      at = after(sql, quote, at + quote.size());
      tokens.push_back({Kind::Literal, "", depth, begin});
    } else if (c == '\'' || c == '"' || c == '`') {
      tokens.push_back(takeQuoted(sql, at, c == '\'' && hasEscapes(sql, begin, quoting), depth));
    } else if (isInWord(c)) {
      while (at < sql.size() && isInWord(sql[at])) ++at;
      tokens.push_back({Kind::Word, asciiLowered(sql.substr(begin, at - begin)), depth, begin});
    } else {
      if (c == ')' || c == ']') --depth;
      tokens.push_back({Kind::Mark, std::string(1, c), depth, at++});
      if (c == '(' || c == '[') ++depth;
    }
    if (!tokens.empty() && tokens.back().begin == begin) tokens.back().end = at;
  }
  return tokens;
}

std::string spellingOf(const SqlToken& name, std::string_view sql) {
  const std::string_view written = sql.substr(name.begin, name.end - name.begin);
  if (name.kind != SqlToken::Kind::QuotedName || name.isUnclosed) return std::string(written);
  return undoubledQuotes(written.substr(1, written.size() - 2));
}

size_t placeOfDefinedName(SqlTokens tokens, std::string_view kind) {
  size_t at = 1;
  const auto skip = [&](std::initializer_list<std::string_view> words) {
    while (at < tokens.size() && tokens[at].isOneOf(words)) ++at;
  };
  skip({"or", "replace", "global", "local", "temp", "temporary", "unlogged", "external", "transient"});
  if (at >= tokens.size() || !tokens[0].isOneOf({"create", "alter", "drop"}) || !tokens[at].is(kind))
    return 0;
  ++at;
  skip({"if", "not", "exists", "only"});
  while (at + 2 < tokens.size() && tokens[at + 1].is(".")) at += 2;
  return at < tokens.size() && tokens[at].isName() ? at : 0;
}

size_t closingBracket(SqlTokens tokens, size_t open) {
  size_t at = open + 1;
  while (at < tokens.size() && tokens[at].depth > tokens[open].depth) ++at;
  return at;
}

std::string quotedText(std::string_view text) {
  return enclosedIn(text, '\'');
}

std::string quotedTextFor(SqlQuoting quoting, std::string_view text) {
  if (quoting != SqlQuoting::Spark) return quotedText(text);
  std::string quoted = "'";
  for (const char c : text) quoted.append(c == '\'' || c == '\\' ? "\\" : "") += c;
  return quoted + '\'';
}

std::string quotedName(std::string_view name) {
  return enclosedIn(name, '"');
}

}  // namespace limno
