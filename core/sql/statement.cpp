#include "sql/statement.h"

#include <algorithm>
#include <span>

#include "base/error.h"
#include "sql/tokens.h"
#include "text/strings.h"

namespace limno {
namespace {

using Tokens = std::span<const SqlToken>;

bool isOneOf(const SqlToken& token, std::initializer_list<std::string_view> words) {
  return std::ranges::any_of(words, [&](std::string_view word) { return token.is(word); });
}

// A statement that writes can follow WITH, or stand inside it.
bool startsWriting(Tokens tokens, size_t at) {
  if (tokens[at].is("into")) return true;
  if (at + 1 == tokens.size()) return false;
  const SqlToken& next = tokens[at + 1];
  if (tokens[at].is("insert")) return next.is("overwrite");
  if (!isOneOf(tokens[at - 1], {"(", ")"})) return false;
  if (tokens[at].is("delete")) return next.is("from");
  return tokens[at].is("update") && next.isName() && !isOneOf(next, {"from", "as"});
}

// The place of the first of these words outside all brackets, or the end.
size_t findOuter(Tokens tokens, std::initializer_list<std::string_view> words) {
  const auto found = std::ranges::find_if(
      tokens, [&](const SqlToken& token) { return token.depth == 0 && isOneOf(token, words); });
  return static_cast<size_t>(found - tokens.begin());
}

std::vector<Tokens> itemsOf(Tokens list) {
  std::vector<Tokens> items;
  while (!list.empty()) {
    items.push_back(list.first(findOuter(list, {","})));
    list = list.subspan(std::min(list.size(), items.back().size() + 1));
  }
  return items;
}

// Without the whole statement's own brackets.
std::vector<SqlToken> bareTokens(std::string_view sql) {
  std::vector<SqlToken> tokens = sqlTokens(sql);
  while (tokens.size() > 2 && tokens.front().is("(") && findOuter(tokens, {")"}) + 1 == tokens.size()) {
    tokens = {tokens.begin() + 1, tokens.end() - 1};
    for (SqlToken& token : tokens) --token.depth;
  }
  return tokens;
}

std::vector<Tokens> selectedItems(Tokens tokens) {
  tokens = tokens.subspan(std::min(tokens.size(), findOuter(tokens, {"select"}) + 1));
  if (!tokens.empty() && isOneOf(tokens.front(), {"distinct", "all"})) tokens = tokens.subspan(1);
  return itemsOf(tokens.first(findOuter(tokens, {"from", "order"})));
}

// Whether the item is the expression, with or without a new name.
bool selects(Tokens item, Tokens expression) {
  if (item.size() < expression.size()) return false;
  const Tokens alias = item.subspan(expression.size());
  const bool isAlias =
      alias.empty() || (alias.size() == 1 && alias[0].isName()) || (alias.size() == 2 && alias[0].is("as"));
  return isAlias &&
         std::ranges::equal(item.first(expression.size()), expression, {}, &SqlToken::text, &SqlToken::text);
}

std::optional<size_t> columnOf(Tokens key, const std::vector<Tokens>& selected,
                               const std::vector<std::string>& columns) {
  key = key.first(findOuter(key, {"asc", "desc", "nulls"}));
  if (key.empty()) return {};
  std::optional<size_t> named;
  for (size_t column = columns.size(); column-- > 0;) {
    if (asciiLowered(columns[column]) == key.back().text) named = column;
  }
  if (key.size() == 1) {
    const uint64_t number = parseWholeNumber(key[0].text).value_or(0);
    if (number >= 1 && number <= columns.size()) return number - 1;
    if (named) return named;
  }
  // With a star, items and columns don't line up.
  if (selected.size() == columns.size()) {
    const auto item =
        std::ranges::find_if(selected, [&](Tokens candidate) { return selects(candidate, key); });
    if (item != selected.end()) return item - selected.begin();
  }
  const bool isQualified = key.size() == 3 && key[1].is(".");
  if (!isQualified || !named) return {};
  // Unless that column is another table's of the same name.
  return selected.size() != columns.size() || selected[*named].size() == 1 ? named : std::nullopt;
}

// Gives the text before any closing semicolons.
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
    if (at == 0 ? !isOneOf(tokens[0], {"select", "with", "values", "table", "from", "("})
                : startsWriting(tokens, at))
      throw InputError(placeOf(tokens[at]),
                       phrase("a query may only read, so '{}' can't stand here", excerpt(tokens[at].text)));
  }
  return sql;
}

}  // namespace

// Any engine may get the text, so it must be harmless to each.
std::string readingStatement(std::string_view sql, const std::string& path) {
  for (const SqlQuoting quoting : {SqlQuoting::Standard, SqlQuoting::Postgres, SqlQuoting::Spark})
    sql = checkReads(sql, path, quoting);
  return std::string(trimmed(sql));
}

Ordering orderingOf(std::string_view sql, const std::vector<std::string>& columns) {
  const std::vector<SqlToken> all = bareTokens(sql);
  const Tokens tokens = all;
  Ordering ordering;
  // A column may be called "offset" or "limit", so the number must follow.
  size_t end = tokens.size();
  for (size_t at = tokens.size(); at-- > 1;) {
    const std::optional<uint64_t> number = parseWholeNumber(tokens[at].text);
    if (tokens[at].depth != 0 || !number) continue;
    const bool fetches = at > 1 && tokens[at - 2].is("fetch");
    if (!fetches && !isOneOf(tokens[at - 1], {"limit", "offset"})) continue;
    end = at - (fetches ? 2 : 1);
    if (tokens[at - 1].is("offset")) {
      ordering.hasOffset = *number > 0;
    } else {
      ordering.limit = number;
    }
  }
  const size_t order = findOuter(tokens, {"order"});
  if (order + 2 >= end) return ordering;
  const std::vector<Tokens> selected = selectedItems(tokens);
  for (const Tokens key : itemsOf(tokens.subspan(order + 2, end - order - 2))) {
    const std::optional<size_t> column = columnOf(key, selected, columns);
    ordering.hasEveryKey = column.has_value();
    if (!column) break;
    ordering.keys.push_back(*column);
  }
  return ordering;
}

}  // namespace limno
