#include "tables/sql/ordering.h"

#include <algorithm>

#include "base/phrase.h"
#include "tables/sql/script.h"
#include "tables/sql/tokens.h"
#include "text/strings.h"

namespace limno {
namespace {

// Returns the index of the first of these words outside all brackets, or tokens.size().
size_t findOuter(SqlTokens tokens, std::initializer_list<std::string_view> words) {
  const auto found = std::ranges::find_if(
      tokens, [&](const SqlToken& token) { return token.depth == 0 && token.isOneOf(words); });
  return static_cast<size_t>(found - tokens.begin());
}

std::vector<SqlTokens> itemsOf(SqlTokens list) {
  std::vector<SqlTokens> items;
  while (!list.empty()) {
    items.push_back(list.first(findOuter(list, {","})));
    list = list.subspan(std::min(list.size(), items.back().size() + 1));
  }
  return items;
}

std::string textOf(SqlTokens tokens, std::string_view sql) {
  return tokens.empty()
             ? ""
             : std::string(sql.substr(tokens.front().begin, tokens.back().end - tokens.front().begin));
}

// Returns the statement's tokens, without any brackets around the whole of it.
std::vector<SqlToken> bareTokens(std::string_view sql) {
  std::vector<SqlToken> tokens = tokensOfAnyDialect(sql);
  size_t layers = 0;
  while (2 * layers + 2 < tokens.size() && tokens[layers].is("(") &&
         tokens[tokens.size() - 1 - layers].is(")"))
    ++layers;
  const auto inner = SqlTokens(tokens).subspan(layers, tokens.size() - 2 * layers);
  for (const SqlToken& token : inner) layers = std::min<size_t>(layers, std::max(0, token.depth));
  const auto cut = static_cast<ptrdiff_t>(layers);
  tokens = {tokens.begin() + cut, tokens.end() - cut};
  for (SqlToken& token : tokens) token.depth -= static_cast<int>(layers);
  return tokens;
}

bool isCount(const SqlToken& token) {
  return token.kind == SqlToken::Kind::Word && parseWholeNumber(token.text);
}

// A column may be called "limit" or "offset", so a count must follow the word.
bool startsCut(SqlTokens tokens, size_t at) {
  if (at + 1 >= tokens.size()) return false;
  const SqlToken& next = tokens[at + 1];
  if (tokens[at].is("fetch")) return next.isOneOf({"first", "next"});
  return tokens[at].isOneOf({"limit", "offset"}) && (isCount(next) || next.isOneOf({"(", "all"}));
}

// Returns the index of the outermost LIMIT, OFFSET or FETCH, or tokens.size().
size_t findCut(SqlTokens tokens) {
  size_t at = 0;
  while (at < tokens.size() && (tokens[at].depth != 0 || !startsCut(tokens, at))) ++at;
  return at;
}

// Returns the count with which these tokens start, or kUnknown if it is an expression.
uint64_t countAt(SqlTokens tokens) {
  const bool standsAlone =
      tokens.size() == 1 || tokens[1].isOneOf({",", "row", "rows", "limit", "offset", "fetch"});
  return isCount(tokens.front()) && standsAlone ? *parseWholeNumber(tokens.front().text) : Ordering::kUnknown;
}

void readCut(SqlTokens tokens, Ordering& ordering) {
  for (size_t at = findCut(tokens); at < tokens.size(); at += 1 + findCut(tokens.subspan(at + 1))) {
    const SqlTokens rest = tokens.subspan(at + 1);
    if (tokens[at].is("offset")) {
      ordering.offset = countAt(rest);
    } else if (tokens[at].is("fetch")) {
      // WITH TIES takes all the tied rows, and so leaves nothing open.
      if (rest.size() < 2 || rest.back().is("ties")) continue;
      ordering.limit = rest[1].isOneOf({"row", "rows"}) ? 1 : countAt(rest.subspan(1));
    } else if (rest.size() > 2 && rest[1].is(",")) {
      ordering.offset = countAt(rest);
      ordering.limit = countAt(rest.subspan(2));
    } else if (!rest.front().is("all")) {
      ordering.limit = countAt(rest);
    }
  }
}

// Returns the tokens between the outermost SELECT and its FROM.
SqlTokens selectList(SqlTokens tokens) {
  tokens = tokens.subspan(std::min(tokens.size(), findOuter(tokens, {"select"}) + 1));
  size_t end = findOuter(tokens, {"from", "order"});
  while (end > 0 && end < tokens.size() && tokens[end - 1].is("distinct"))  // IS DISTINCT FROM
    end += 1 + findOuter(tokens.subspan(end + 1), {"from", "order"});
  return tokens.first(end);
}

std::vector<SqlTokens> selectedItems(SqlTokens tokens) {
  const SqlTokens list = selectList(tokens);
  return itemsOf(list.subspan(!list.empty() && list.front().isOneOf({"distinct", "all"}) ? 1 : 0));
}

// Returns whether the selected item is the expression, with or without an alias.
bool selects(SqlTokens item, SqlTokens expression) {
  if (item.size() < expression.size()) return false;
  const SqlTokens alias = item.subspan(expression.size());
  const bool isAlias =
      alias.empty() || (alias.size() == 1 && alias[0].isName()) || (alias.size() == 2 && alias[0].is("as"));
  return isAlias &&
         std::ranges::equal(item.first(expression.size()), expression, {}, &SqlToken::text, &SqlToken::text);
}

std::optional<size_t> columnOf(SqlTokens key, const std::vector<SqlTokens>& selected,
                               const std::vector<std::string>& columns) {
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
        std::ranges::find_if(selected, [&](SqlTokens candidate) { return selects(candidate, key); });
    if (item != selected.end()) return item - selected.begin();
  }
  // A key such as t.id is the column of that name, unless that may be another table's.
  const auto hasName = [&](const std::string& name) { return asciiLowered(name) == key.back().text; };
  if (key.size() != 3 || !key[1].is(".") || std::ranges::count_if(columns, hasName) != 1) return {};
  const bool onlyStars =
      std::ranges::all_of(selected, [](SqlTokens item) { return item.size() == 1 && item[0].is("*"); });
  return onlyStars || (selected.size() == columns.size() && selected[*named].size() == 1) ? named
                                                                                          : std::nullopt;
}

// Returns the WITH clause's definitions that end before this token.
std::string definitionsBefore(SqlTokens tokens, size_t place, std::string_view sql) {
  if (!tokens.front().is("with")) return {};
  const size_t body = findOuter(tokens, {"select", "from", "values", "table"});
  size_t end = std::min(place, body);
  while (place < body && end > 0 && (tokens[end].depth != 0 || !tokens[end].is(","))) --end;
  return textOf(tokens.first(end), sql);
}

}  // namespace

std::vector<SortKey> Ordering::selectedKeys() const {
  return {keys.begin(), std::ranges::find(keys, std::optional<size_t>(), &SortKey::column)};
}

Ordering orderingOf(std::string_view sql, const std::vector<std::string>& columns) {
  const std::vector<SqlToken> all = bareTokens(sql);
  Ordering ordering;
  readCut(all, ordering);
  const SqlTokens tokens = SqlTokens(all).first(findCut(all));
  const std::vector<SqlTokens> selected = selectedItems(tokens);
  for (const SqlTokens item :
       itemsOf(tokens.subspan(std::min(tokens.size(), findOuter(tokens, {"order"}) + 2)))) {
    const SqlTokens key = item.first(findOuter(item, {"asc", "desc", "nulls"}));
    const bool placesNulls = findOuter(item, {"nulls"}) < item.size();
    if (key.size() == 1 && key[0].is("all")) {
      for (size_t column = 0; column < columns.size(); ++column)
        ordering.keys.push_back({column, placesNulls});
    } else {
      ordering.keys.push_back({columnOf(key, selected, columns), placesNulls, textOf(key, sql)});
    }
  }
  return ordering;
}

std::optional<std::string> widenedQuery(std::string_view sql, const Ordering& ordering, uint64_t rows) {
  const std::vector<SqlToken> all = bareTokens(sql);
  const size_t cut = findCut(all);
  const SqlTokens tokens = SqlTokens(all).first(cut);
  std::string widened = textOf(tokens, sql);
  if (!ordering.selectsEveryKey()) {
    const SqlTokens list = selectList(tokens);
    const bool isDistinct = list.size() > 1 && list[0].is("distinct") && !list[1].is("on");
    if (list.empty() || isDistinct || findOuter(tokens, {"union", "intersect", "except"}) < cut) return {};
    std::string columns;
    for (size_t key = 0; key < ordering.keys.size(); ++key) {
      if (!ordering.keys[key].column)
        columns += fmt::format(", {} AS limno_key_{}", ordering.keys[key].expression, key + 1);
    }
    widened.insert(list.back().end - tokens.front().begin, columns);
  }
  if (cut == all.size()) return widened;
  // The query keeps its own form, FETCH or LIMIT, because an engine may know only one of them.
  const bool fetches = cut + findOuter(SqlTokens(all).subspan(cut), {"fetch"}) < all.size();
  return widened +
         (fetches ? fmt::format(" FETCH FIRST {} ROWS ONLY", rows) : fmt::format(" LIMIT {}", rows));
}

std::vector<std::string> limitedSubqueries(std::string_view sql) {
  const std::vector<SqlToken> all = bareTokens(sql);
  const SqlTokens tokens = all;
  std::vector<std::string> subqueries;
  std::vector<std::pair<size_t, bool>> open;  // Each bracket has its place, and whether it holds a cut.
  for (size_t at = 0; at < tokens.size(); ++at) {
    if (tokens[at].is("(")) open.emplace_back(at, false);
    if (open.empty()) continue;
    if (startsCut(tokens, at)) open.back().second = true;
    if (!tokens[at].is(")")) continue;
    const auto [begin, isCut] = open.back();
    open.pop_back();
    // Under EXISTS, it doesn't matter which rows are taken.
    if (!isCut || (begin > 0 && tokens[begin - 1].is("exists"))) continue;
    const std::string definitions = definitionsBefore(tokens, begin, sql);
    subqueries.push_back(definitions + (definitions.empty() ? "" : " ") +
                         textOf(tokens.subspan(begin + 1, at - begin - 1), sql));
  }
  return subqueries;
}

}  // namespace limno
