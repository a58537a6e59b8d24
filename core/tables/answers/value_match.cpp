#include "tables/answers/value_match.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <optional>

#include "base/json.h"
#include "tables/sql/script.h"
#include "tables/sql/tokens.h"
#include "text/strings.h"

namespace limno {
namespace {

using Kind = SqlValue::Kind;

constexpr double kEpsilon = std::numeric_limits<double>::epsilon();

bool magnifiesErrors(const SqlToken& function) {
  return function.isOneOf({"corr", "variance", "skewness", "kurtosis", "exp", "pow", "power", "product", "ln",
                           "log", "log2", "log10", "sin", "cos", "tan", "acos", "asin", "atan", "atan2"}) ||
         std::ranges::any_of(std::array{"stddev", "var_", "covar_", "regr_"},
                             [&](const char* start) { return function.text.starts_with(start); });
}

// Returns the operators and functions that can affect an answer's numbers, so none from WHERE or HAVING.
std::vector<SqlToken> operationsOf(std::string_view sql) {
  const std::vector<SqlToken> tokens = tokensOfAnyDialect(sql);
  std::vector<SqlToken> operations;
  std::optional<int> conditionDepth;
  for (size_t at = 1; at < tokens.size(); ++at) {
    const SqlToken& token = tokens[at];
    if (token.depth < conditionDepth ||
        (token.depth == conditionDepth && token.isOneOf({"select", "group", "order"})))
      conditionDepth.reset();
    if (!conditionDepth && token.isOneOf({"where", "having"})) conditionDepth = token.depth;
    const bool isStar = tokens[at - 1].isOneOf({"select", "distinct", "(", ",", "."});
    const bool isCall =
        token.kind == SqlToken::Kind::Word && at + 1 < tokens.size() && tokens[at + 1].is("(");
    if (!conditionDepth && (isCall || token.isOneOf({"+", "-", "/", "%"}) || (token.is("*") && !isStar)))
      operations.push_back(token);
  }
  return operations;
}

size_t decimalsOf(const SqlValue& value) {
  const size_t point = value.kind == Kind::Exact ? value.text.find('.') : std::string::npos;
  return point == std::string::npos ? 0 : value.text.size() - point - 1;
}

// Engines round a decimal's average or quotient to different numbers of places, and so do the authors of
// expected results. In a query that doesn't divide, 5.5 is taken as 5.50 with its zero dropped.
double roundingOf(const SqlValue& value, const Tolerance& tolerance) {
  const size_t decimals = decimalsOf(value);
  if (decimals == 0) return 0;
  return 0.5 *
         std::pow(10.0, -static_cast<double>(tolerance.divides ? decimals : std::max<size_t>(decimals, 2)));
}

double floatingErrorOf(double size, const Tolerance& tolerance) {
  const double allowed = tolerance.share * (tolerance.cancels ? std::max(size, 1.0) : size);
  if (tolerance.share > kDefaultTolerance || tolerance.magnifiesErrors) return allowed;
  // A billionth of a large sum is real money, so the bound is tightened. The errors of a sum's terms go both
  // ways, and so grow only with the square root of their number.
  constexpr double kTenthOfACent = 0.001;
  constexpr double kOtherOperations = 64;
  const double likely = (std::sqrt(static_cast<double>(tolerance.rows)) + kOtherOperations) * kEpsilon * size;
  return std::min(allowed, std::max(kTenthOfACent, likely));
}

// Returns the digits of an exact number that is whole, or else an empty text.
std::string_view wholeDigitsOf(const SqlValue& value) {
  const std::string_view text = value.text;
  const size_t point = std::min(text.size(), text.find('.'));
  return text.find_first_not_of(".0", point) == std::string_view::npos ? text.substr(0, point) : "";
}

bool isSameNumber(const SqlValue& first, const SqlValue& second, const Tolerance& tolerance) {
  const double size = std::max(std::abs(first.number), std::abs(second.number));
  const double distance = std::abs(first.number - second.number);
  if (first.kind == Kind::Exact && second.kind == Kind::Exact) {
    const bool isWithinMargin = tolerance.margin > 0 && distance <= tolerance.margin;
    // A quotient with this many places may be a double that was printed whole, as in a kit's answers.
    const bool mayBeDouble = tolerance.divides && decimalsOf(first) > 8 && first.text.size() > 16;
    if (decimalsOf(first) == decimalsOf(second) && !mayBeDouble)
      return first.text == second.text || isWithinMargin;
    if (!wholeDigitsOf(first).empty() && !wholeDigitsOf(second).empty())
      return wholeDigitsOf(first) == wholeDigitsOf(second) || isWithinMargin;
  }
  return distance <= floatingErrorOf(size, tolerance) + tolerance.margin + tolerance.marginShare * size +
                         std::max(roundingOf(first, tolerance), roundingOf(second, tolerance));
}

bool isSameNested(const Json& first, const Json& second, const Tolerance& tolerance) {
  // Several engines return a list's items as texts, whatever their type. But a code like 007 stays text.
  const auto isSameItem = [&](const Json& firstItem, const Json& secondItem) {
    const SqlValue one = valueFromJson(firstItem);
    const SqlValue other = valueFromJson(secondItem);
    const auto isCode = [](const SqlValue& item) {
      return item.kind == Kind::Text && startsWithShape(item.text, "09");
    };
    if (isCode(one) || isCode(other)) return isSameValue(one, other, tolerance);
    return isSameValue(readAs(one, other.kind), readAs(other, one.kind), tolerance);
  };
  if (first.size() != second.size()) return false;
  // Some engines return a struct as the list of its fields' values.
  if (!first.is_object() || !second.is_object())
    return std::equal(first.begin(), first.end(), second.begin(), isSameItem);
  const auto entries = first.items();
  return std::all_of(entries.begin(), entries.end(), [&](const auto& entry) {
    return second.contains(entry.key()) && isSameItem(entry.value(), second.at(entry.key()));
  });
}

bool isSameOfOneKind(const SqlValue& first, const SqlValue& second, const Tolerance& tolerance) {
  constexpr double kLastPlaceOfAnInterval = 1.5e-6;
  if (first.kind != second.kind) return false;
  if (first.kind == Kind::Interval) return std::abs(first.number - second.number) < kLastPlaceOfAnInterval;
  return first.text == second.text ||
         (first.kind == Kind::Nested &&
          isSameNested(Json::parse(first.text), Json::parse(second.text), tolerance));
}

}  // namespace

Tolerance Tolerance::forQuery(std::string_view sql, double share, bool tablesHaveNegatives) {
  const std::vector<SqlToken> operations = operationsOf(sql);
  const auto has = [&](std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(operations, [&](const SqlToken& token) { return token.isOneOf(words); });
  };
  Tolerance tolerance{.share = share,
                      .magnifiesErrors = std::ranges::any_of(operations, limno::magnifiesErrors)};
  tolerance.divides = tolerance.magnifiesErrors || has({"/", "avg", "mean", "median", "sqrt", "percent_rank",
                                                        "cume_dist", "percentile_cont", "quantile_cont"});
  tolerance.computes = tolerance.divides || has({"+", "-", "*", "%", "sum", "total"});
  tolerance.cancels = tolerance.magnifiesErrors || has({"-"}) || (tolerance.computes && tablesHaveNegatives);
  return tolerance;
}

double Tolerance::worstShareOfSum() const {
  return static_cast<double>(rows) * kEpsilon;
}

bool isSameValue(const SqlValue& first, const SqlValue& second, const Tolerance& tolerance) {
  if (first.isNumber() || second.isNumber())
    return first.isNumber() && second.isNumber() && isSameNumber(first, second, tolerance);
  if (first.kind == second.kind) return isSameOfOneKind(first, second, tolerance);
  return isSameOfOneKind(readAs(first, second.kind), readAs(second, first.kind), tolerance);
}

}  // namespace limno
