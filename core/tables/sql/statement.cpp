#include "tables/sql/statement.h"

#include "base/error.h"
#include "tables/sql/tokens.h"
#include "text/strings.h"

namespace limno {
namespace {

// A statement that writes can follow WITH, or stand inside it.
bool startsWriting(SqlTokens tokens, size_t at) {
  if (tokens[at].is("into")) return true;
  if (at + 1 == tokens.size()) return false;
  const SqlToken& next = tokens[at + 1];
  if (tokens[at].is("insert")) return next.is("overwrite");
  if (!tokens[at - 1].isOneOf({"(", ")"})) return false;
  if (tokens[at].is("delete")) return next.is("from");
  return tokens[at].is("update") && next.isName() && !next.isOneOf({"from", "as"});
}

// Returns the text before any closing semicolons.
std::string_view checkReads(std::string_view sql, const std::string& path, SqlQuoting quoting) {
  std::vector<SqlToken> tokens = sqlTokens(sql, quoting);
  const auto placeOf = [&](const SqlToken& token) {
    return Place{path, 1 + countLineEnds(sql.substr(0, token.begin))};
  };
  for (; !tokens.empty() && tokens.back().is(";"); tokens.pop_back())
    sql = sql.substr(0, tokens.back().begin);
  if (tokens.empty()) throw InputError({path}, phrase("holds no query"));
  for (size_t at = 0; at < tokens.size(); ++at) {
    if (tokens[at].is(";"))
      throw InputError(placeOf(tokens[at]),
                       phrase("a file holds one query, but a second statement follows this one"));
    if (at == 0 ? !tokens[0].isOneOf({"select", "with", "values", "table", "from", "("})
                : startsWriting(tokens, at))
      throw InputError(placeOf(tokens[at]),
                       phrase("a query may only read, so '{}' can't stand here", excerpt(tokens[at].text)));
  }
  return sql;
}

}  // namespace

// Any engine may get the text, so it must be read-only under each dialect's quoting rules.
std::string readingStatement(std::string_view sql, const std::string& path) {
  for (const SqlQuoting quoting : {SqlQuoting::Standard, SqlQuoting::Postgres, SqlQuoting::Spark})
    sql = checkReads(sql, path, quoting);
  return std::string(trimmed(sql));
}

}  // namespace limno
