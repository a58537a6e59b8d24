#include "tables/answers/lawful_differences.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <set>

#include "base/phrase.h"
#include "tables/answers/result_match.h"
#include "tables/sql/script.h"
#include "tables/sql/tokens.h"
#include "text/strings.h"

namespace limno {
namespace {

using Words = std::initializer_list<std::string_view>;

// Finds the constructs that a query uses.
class Constructs {
 public:
  explicit Constructs(std::string_view sql) : tokens_(tokensOfAnyDialect(sql)) {}

  bool has(Words words) const {
    return anywhere([&](size_t at) { return is(at, words); });
  }
  bool has(Words words, Words followers) const {
    return anywhere([&](size_t at) { return is(at, words) && is(at + 1, followers); });
  }
  bool calls(Words functions) const { return has(functions, {"("}); }
  bool castsTo(Words types) const { return has({"as", ":"}, types); }

  bool callsWithoutOrder(Words functions) const {
    return anywhere([&](size_t at) {
      if (!is(at, functions) || !is(at + 1, {"("})) return false;
      const size_t end = closingBracket(tokens_, at + 1);
      return !is(end + 1, {"within"}) && !holds(at, end, {"order"});
    });
  }

  // Returns whether some division has no floating-point number or decimal on either side.
  bool mayDivideWholeNumbers() const {
    return anywhere([&](size_t at) {
      if (!is(at, {"/"})) return false;
      size_t begin = at;
      while (begin > 0 && belongsToProduct(begin - 1, tokens_[at].depth)) --begin;
      size_t end = at + 1;
      while (end < tokens_.size() && belongsToProduct(end, tokens_[at].depth) &&
             !isOuter(end, at, {"*", "/"}))
        ++end;
      for (size_t place = begin; place < end; ++place) {
        // A fraction within brackets may belong to a mere condition.
        const int depth = tokens_[place].depth - tokens_[at].depth;
        if (depth == 0 && (isFraction(place) || is(place, {"avg"}))) return false;
        if (depth <= 1 && is(place - 1, {"as", ":"}) && is(place, {"double", "float", "float8", "real"}))
          return false;
      }
      return true;
    });
  }

  bool mayDivideByZero() const {
    return anywhere([&](size_t at) {
      return is(at, {"/"}) && !is(at + 1, {"nullif"}) && !is(at + 2, {"nullif"}) && !is(at + 1, {"count"}) &&
             !startsWithDigit(at + 1);
    });
  }

  bool addsFractions() const {
    return anywhere([&](size_t at) {
      return isFraction(at) && (is(at + 2, {"+", "-"}) || is(at - 1, {"+", "-"}) || is(at - 2, {"+", "-"}));
    });
  }

  // Returns whether an ORDER BY has a key of this direction that doesn't say where its NULLs go.
  bool leavesNullsOpen(bool outermost, bool descending) const {
    return anywhere([&](size_t order) {
      if (!is(order, {"order"}) || (tokens_[order].depth == 0) != outermost) return false;
      for (size_t begin = order + 2, end = begin; begin < tokens_.size(); begin = ++end) {
        while (end < tokens_.size() && tokens_[end].depth >= tokens_[order].depth &&
               !isOuter(end, order, {","}))
          ++end;
        if (!holds(begin, end, {"nulls"}) && holds(begin, end, {"desc"}) == descending) return true;
        if (!is(end, {","})) break;
      }
      return false;
    });
  }

  // Returns the functions and operators that are not among the few which all engines define alike.
  std::set<std::string> unportable() const {
    std::set<std::string> names;
    for (size_t at = 0; at < tokens_.size(); ++at) {
      const SqlToken& token = tokens_[at];
      if (is(at, {":", "|"}) && is(at + 1, {token.text})) names.insert(token.text + token.text);
      if (is(at, {"^", "~", "interval", "ilike"})) names.insert(token.text);
      if (token.kind == SqlToken::Kind::Literal && token.text.find('\\') != std::string::npos)
        names.insert("\\");
      if (isCall(at) && !is(at, {"count", "sum", "min", "max", "avg", "abs", "coalesce", "nullif", "floor",
                                 "ceil", "rank", "dense_rank", "rollup", "cube", "grouping"}))
        names.insert(token.text + "()");
    }
    return names;
  }

  // Returns the fewest decimals that a call of round() keeps, or nothing if there is no such call.
  std::optional<uint64_t> fewestRoundedDecimals() const {
    std::optional<uint64_t> fewest;
    for (size_t at = 0; at < tokens_.size(); ++at) {
      if (!is(at, {"round"}) || !is(at + 1, {"("})) continue;
      const size_t end = closingBracket(tokens_, at + 1);
      const uint64_t decimals = is(end - 2, {","}) ? parseWholeNumber(tokens_[end - 1].text).value_or(0) : 0;
      fewest = std::min(decimals, fewest.value_or(decimals));
    }
    return fewest;
  }

 private:
  template <class Test>
  bool anywhere(const Test& test) const {
    for (size_t at = 0; at < tokens_.size(); ++at) {
      if (test(at)) return true;
    }
    return false;
  }

  // An index before the first token wraps around to a huge one, and so gives false too.
  bool is(size_t at, Words words) const { return at < tokens_.size() && tokens_[at].isOneOf(words); }
  bool isOuter(size_t at, size_t level, Words words) const {
    return tokens_[at].depth == tokens_[level].depth && is(at, words);
  }
  bool holds(size_t begin, size_t end, Words words) const {
    while (begin < end && !is(begin, words)) ++begin;
    return begin < end;
  }

  // Not every word before a bracket is a function: it may be a keyword, a type, or a table with its columns.
  bool isCall(size_t at) const {
    return tokens_[at].kind == SqlToken::Kind::Word && is(at + 1, {"("}) &&
           !is(at - 1, {"as", ":", "with", "recursive"}) &&
           !(is(closingBracket(tokens_, at + 1) + 1, {"as"}) &&
             is(closingBracket(tokens_, at + 1) + 2, {"("})) &&
           !is(at, {"select", "distinct",  "from",   "join",   "on",   "using",  "where", "by",
                    "having", "as",        "in",     "exists", "any",  "all",    "and",   "or",
                    "not",    "between",   "case",   "when",   "then", "else",   "over",  "filter",
                    "union",  "intersect", "except", "values", "sets", "lateral"});
  }

  bool belongsToProduct(size_t at, int depth) const {
    return tokens_[at].depth > depth ||
           (tokens_[at].depth == depth &&
            !is(at, {",", "+", "-", "=", "<", ">", "select", "from", "where", "and", "or", "as", "by", "when",
                     "then", "else", "having", "on", "between"}));
  }

  bool startsWithDigit(size_t at) const {
    return at < tokens_.size() && tokens_[at].kind == SqlToken::Kind::Word &&
           isDigit(tokens_[at].text.front());
  }

  // Matches the point of 0.5 or .5, and the whole token 1e0.
  bool isFraction(size_t at) const {
    return is(at, {"."}) ? startsWithDigit(at + 1)
                         : startsWithDigit(at) && tokens_[at].text.find('e') != std::string::npos;
  }

  std::vector<SqlToken> tokens_;
};

std::string probeOf(std::string_view condition) {
  return fmt::format("SELECT CASE WHEN {} THEN 'yes' ELSE 'no' END", condition);
}

std::string probeOfNullOrder(bool descending) {
  return fmt::format(
      "SELECT CASE WHEN v IS NULL THEN 'yes' ELSE 'no' END FROM (SELECT 1 AS v UNION ALL SELECT NULL) AS t "
      "ORDER BY v {} LIMIT 1",
      descending ? "DESC" : "ASC");
}

}  // namespace

std::vector<DialectRule> dialectRulesFor(std::string_view sql) {
  const Constructs query(sql);
  std::vector<DialectRule> rules;
  const auto addIf = [&](bool applies, std::string_view condition, std::string cause) {
    if (applies) rules.push_back({probeOf(condition), std::move(cause)});
  };
  for (const bool descending : {false, true}) {
    const bool isInner = query.leavesNullsOpen(false, descending);
    if (!isInner && !query.leavesNullsOpen(true, descending)) continue;
    rules.push_back({probeOfNullOrder(descending),
                     phrase("NULL order differs between these engines: write NULLS FIRST or NULLS LAST after "
                            "each ORDER BY key"),
                     !isInner});
  }
  const std::string division = phrase(
      "integer division gives 7 / 2 = 3 in some of these engines and 3.5 in others: write 1.0 * a / b, or "
      "floor(1.0 * a / b)");
  addIf(query.mayDivideWholeNumbers(), "7 / 2 = 3", division);
  // In PostgreSQL, a sum of large whole numbers is a decimal.
  addIf(query.mayDivideWholeNumbers() && query.calls({"sum"}),
        "(SELECT sum(v) FROM (SELECT CAST(7 AS bigint) AS v) AS t) / 2 = 3", division);
  addIf(query.has({"like"}), "'a' LIKE 'A'",
        phrase("LIKE ignores case in only some of these engines: write lower(a) LIKE with a pattern in lower "
               "case"));
  addIf(query.calls({"upper", "lower"}), "upper('é') = 'É'",
        phrase("upper() and lower() change only A to Z in some of these engines: keep the changed text in a "
               "column of the table"));
  addIf(query.castsTo({"int", "integer", "bigint", "smallint"}), "CAST(2.7 AS integer) = 2",
        phrase("a cast to a whole number rounds in some of these engines and cuts off in others: call "
               "floor() or round() first"));
  addIf(query.castsTo({"date", "time", "timestamp"}) || query.has({"interval"}),
        "CAST(CAST('2026-01-31' AS date) AS varchar(10)) = '2026-01-31'",
        phrase("one of these engines keeps dates as text: give it a query file of its own, with its date "
               "functions"));
  addIf(query.addsFractions() || query.castsTo({"decimal", "numeric"}), "0.1 + 0.2 = 0.3",
        phrase("decimals are floating-point numbers in some of these engines: write constants out, and "
               "round() before comparing"));
  addIf(query.calls({"concat"}), "concat('a', NULL) IS NULL",
        phrase("concat() skips a NULL in only some of these engines: put coalesce() around its arguments"));
  addIf(query.calls({"greatest", "least"}), "greatest(1, NULL) IS NULL",
        phrase("greatest() and least() skip a NULL in only some of these engines: put coalesce() around "
               "their arguments"));
  addIf(query.calls({"log"}), "log(100) < 3",
        phrase("log() has another base in some of these engines: write ln() or log10()"));
  addIf(
      query.has({"dow"}), "extract(dow FROM DATE '2026-01-04') = 0",
      phrase(
          "these engines number the days of the week differently: give one of them a query file of its own"));
  addIf(query.has({"order", "<", ">", "between"}) || query.calls({"min", "max"}), "'a' < 'B'",
        phrase("texts sort by their bytes in only some of these engines: name a collation in a query file "
               "for the other"));
  addIf(query.mayDivideByZero(), "1 / 0 IS NULL",
        phrase("a division by zero gives NULL in only some of these engines: write a / nullif(b, 0)"));
  return rules;
}

std::string unportableIn(std::string_view sql) {
  const std::set<std::string> names = Constructs(sql).unportable();
  if (names.empty()) return {};
  return phrase(
      "each engine may define {} in its own way: give this one a query file of its own, or add an expected "
      "result",
      shortened(joined({names.begin(), names.end()}, ", "), 200));
}

std::string indeterminacyOf(std::string_view sql) {
  const Constructs query(sql);
  if (query.calls({"random", "rand", "uuid", "gen_random_uuid", "now"}) ||
      query.has({"current_date", "current_time", "current_timestamp", "tablesample"}))
    return phrase("the query depends on chance or on the clock: write a fixed value in its place");
  if (query.calls({"approx_distinct", "approx_count_distinct", "approx_percentile", "approx_quantile",
                   "percentile_approx"}))
    return phrase("each engine has its own way to approximate: use the exact function");
  if (query.callsWithoutOrder({"string_agg", "group_concat", "listagg", "array_agg", "list", "collect_list",
                               "first", "last", "any_value", "arbitrary"}))
    return phrase("an aggregate takes its rows in any order: give it an ORDER BY, or use min() or max()");
  if (query.calls({"row_number", "ntile", "lag", "lead", "first_value", "last_value", "nth_value", "arg_min",
                   "arg_max", "min_by", "max_by"}) ||
      query.has({"distinct"}, {"on"}) || query.has({"rows"}, {"between", "unbounded"}) ||
      query.has({"collate"}))
    return phrase("rows that are tied may be taken in any order: add keys until no two rows are tied");
  return {};
}

std::string roundingBehind(const ResultSet& answer, const ResultSet& other, std::string_view sql,
                           const Tolerance& tolerance) {
  const Constructs query(sql);
  if (!query.calls({"sum", "avg", "round"})) return {};
  // Where only the order differs, no number is to blame.
  if (differenceOf(answer, other, {}, tolerance).empty()) return {};
  Tolerance wider = tolerance;
  wider.marginShare = query.calls({"sum", "avg"}) ? tolerance.worstShareOfSum() : 0;
  if (differenceOf(answer, other, {}, wider).empty())
    return phrase(
        "a floating-point sum of so many rows can be off by that much: declare its column as a decimal");
  const std::optional<uint64_t> decimals = query.fewestRoundedDecimals();
  if (!decimals) return {};
  constexpr double kLastPlaceMargin = 1.001;
  wider.margin = kLastPlaceMargin * std::pow(10.0, -static_cast<double>(*decimals));
  if (!differenceOf(answer, other, {}, wider).empty()) return {};
  return phrase(
      "round() takes an exact half either way in floating point: write round(x + 1e-9, …), or leave it out");
}

}  // namespace limno
