#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace limno {

struct SqlToken {
  enum class Kind : uint8_t { Word, QuotedName, Literal, Mark };

  Kind kind;
  std::string text;  // a word or name in lower case and without its quotes
  int depth;         // of brackets; a bracket itself stands outside
  size_t begin;
  size_t end = 0;
  bool isUnclosed = false;  // a literal or name whose closing quote is missing

  bool is(std::string_view word) const { return (kind == Kind::Word || kind == Kind::Mark) && text == word; }
  bool isName() const { return kind == Kind::Word || kind == Kind::QuotedName; }
  bool isOneOf(std::initializer_list<std::string_view> words) const;
};

using SqlTokens = std::span<const SqlToken>;

// Dialects differ in where a literal or a comment ends. For Postgres and Spark, a lone CR ends a line too.
enum class SqlQuoting : uint8_t {
  Standard,
  Postgres,  // $tag$…$tag$, backslashes in E'…', comments within comments; DuckDB too
  Spark      // backslashes in all literals but r'…', comments within comments
};

// Comments are left out.
std::vector<SqlToken> sqlTokens(std::string_view sql, SqlQuoting quoting = SqlQuoting::Standard);

// Returns a name's token as it is spelled in the text, without its quotes.
std::string spellingOf(const SqlToken& name, std::string_view sql);
// Returns the place of NAME in a statement such as CREATE [TEMP] TABLE [IF NOT EXISTS] [SCHEMA.]NAME, where
// `kind` is "table", or else 0.
size_t placeOfDefinedName(SqlTokens tokens, std::string_view kind);
// Returns the place of the bracket that closes the one at `open`, or else the number of tokens.
size_t closingBracket(SqlTokens tokens, size_t open);

// These quote a literal and an identifier as standard SQL does.
std::string quotedText(std::string_view text);
std::string quotedName(std::string_view name);
std::string quotedTextFor(SqlQuoting quoting, std::string_view text);

}  // namespace limno
