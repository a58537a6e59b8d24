#include "tables/sql/script.h"

#include <algorithm>
#include <optional>

#include "text/strings.h"

namespace limno {
namespace {

// Returns false if the statement is not about a view.
bool applyToViews(const SqlStatement& statement, const std::string& path, std::vector<SqlView>& views) {
  const SqlTokens tokens = statement.tokens;
  const size_t name = placeOfDefinedName(tokens, "view");
  if (name == 0 || tokens[0].is("alter")) return false;
  // A view that is replaced keeps its place before those that build on it.
  auto place = std::ranges::find(views, tokens[name].text, &SqlView::name);
  if (place != views.end()) place = views.erase(place);
  if (tokens[0].is("drop")) return true;
  const auto as = std::ranges::find_if(
      tokens.subspan(name), [](const SqlToken& token) { return token.depth == 0 && token.is("as"); });
  if (tokens.end() - as < 2)
    throw InputError(statement.placeOf(tokens[0], path), phrase("this view has no query after AS"));
  const std::string_view text = statement.text;
  const size_t begin = tokens[name].begin;
  views.insert(place,
               {tokens[name].text,
                fmt::format("{} (\n{}\n)", text.substr(begin, as->end - begin), text.substr(as[1].begin)),
                {as + 1, tokens.end()}});
  return true;
}

bool mentions(SqlTokens tokens, const std::string& name) {
  return std::ranges::any_of(tokens,
                             [&](const SqlToken& token) { return token.isName() && token.text == name; });
}

// As a WITH clause, a view works on every engine and on read-only tables, and can't outlast its query.
std::string withViews(const SqlStatement& query, const std::string& path, const std::vector<SqlView>& views) {
  std::vector<SqlToken> used = query.tokens;
  std::vector<std::string> definitions;
  for (size_t place = views.size(); place-- > 0;) {
    const SqlView& view = views[place];
    if (!mentions(used, view.name)) continue;
    definitions.insert(definitions.begin(), view.definition);
    used.insert(used.end(), view.tokens.begin(), view.tokens.end());
  }
  if (definitions.empty()) return query.text;
  const SqlTokens tokens = query.tokens;
  if (!tokens[0].is("with") || tokens.size() < 2)
    return fmt::format("WITH {}\n{}", joined(definitions, ", "), query.text);
  const SqlTokens ofViews = SqlTokens(used).subspan(tokens.size());
  for (size_t at = 1; at + 1 < tokens.size() && (tokens[at].depth > 0 || !tokens[at].is("select")); ++at) {
    if (tokens[at].depth == 0 && tokens[at - 1].isOneOf({"with", "recursive", ","}) &&
        !tokens[at].is("recursive") && mentions(ofViews, tokens[at].text))
      throw InputError(query.placeOf(tokens[at], path),
                       phrase("a view of this query uses the name '{}' too; choose another after WITH",
                              excerpt(tokens[at].text)));
  }
  const size_t end = tokens[tokens[1].is("recursive") ? 1 : 0].end;
  return fmt::format("{} {},{}", query.text.substr(0, end), joined(definitions, ", "),
                     query.text.substr(end));
}

std::optional<SessionStatement> asSessionStatement(const SqlStatement& statement) {
  const SqlTokens tokens = statement.tokens;
  // A pragma that is called with arguments can do anything, such as import a database.
  const bool isPragma =
      tokens[0].is("pragma") && (tokens.size() == 2 || (tokens.size() > 2 && tokens[2].is("=")));
  if (!tokens[0].isOneOf({"set", "reset", "use"}) && !isPragma) return {};
  const bool choosesSchema =
      tokens[0].is("use") ||
      std::ranges::any_of(tokens.first(std::min<size_t>(3, tokens.size())), [](const SqlToken& token) {
        return token.isOneOf({"search_path", "schema", "catalog"});
      });
  return SessionStatement{statement.text.substr(tokens[0].begin, tokens.back().end - tokens[0].begin),
                          choosesSchema};
}

std::string labelOf(const SqlStatement& query) {
  for (std::string_view comments = std::string_view(query.text).substr(0, query.tokens[0].begin);
       !comments.empty();) {
    const std::string_view line = trimmed(takeLine(comments));
    if (line.starts_with("-- name:")) return singleLine(line.substr(line.find(':') + 1));
  }
  return {};
}

}  // namespace

bool onlyDefinesTables(const std::vector<SqlStatement>& statements) {
  return std::ranges::none_of(statements, &SqlStatement::isQuery) &&
         std::ranges::any_of(statements, [](const SqlStatement& statement) {
           return statement.tokens[0].isOneOf({"create", "alter", "copy", "load", "analyze", "vacuum"});
         });
}

std::vector<SqlView> viewsDefinedBy(const std::vector<SqlStatement>& statements, const std::string& path) {
  std::vector<SqlView> views;
  for (const SqlStatement& statement : statements) applyToViews(statement, path, views);
  return views;
}

std::vector<ScriptQuery> queriesOfScript(const std::vector<SqlStatement>& statements, const std::string& path,
                                         SqlQuoting quoting, std::vector<SqlView> views) {
  std::vector<ScriptQuery> queries;
  std::vector<SessionStatement> settings;
  for (const SqlStatement& statement : statements) {
    if (statement.tokens[0].isOneOf({"begin", "start", "commit", "rollback", "end"}) ||
        applyToViews(statement, path, views))
      continue;
    if (const std::optional<SessionStatement> setting = asSessionStatement(statement)) {
      settings.push_back(*setting);
      continue;
    }
    if (statement.tokens[0].is("create"))
      throw InputError(
          statement.placeOf(statement.tokens[0], path),
          phrase(
              "a query may only read, so only a view can be created beside it; tables belong in schema.sql"));
    checkReads(statement.text, {path, statement.line}, quoting);
    queries.push_back({labelOf(statement), withViews(statement, path, views), settings, statement.line});
  }
  if (queries.empty()) throw InputError({path}, phrase("holds no query"));
  return queries;
}

SqlQuoting fittingQuoting(std::string_view sql, SqlQuoting preferred) {
  for (const SqlQuoting quoting : {preferred, SqlQuoting::Postgres, SqlQuoting::Spark}) {
    if (std::ranges::none_of(sqlTokens(sql, quoting), &SqlToken::isUnclosed)) return quoting;
  }
  return preferred;
}

std::vector<SqlToken> tokensOfAnyDialect(std::string_view sql) {
  return sqlTokens(sql, fittingQuoting(sql, SqlQuoting::Standard));
}

}  // namespace limno
