#include "sql/result_match.h"

#include <algorithm>
#include <cmath>
#include <list>
#include <tuple>

#include "base/phrase.h"
#include "text/strings.h"

namespace limno {
namespace {

using Kind = SqlValue::Kind;
using Rows = std::vector<const SqlRow*>;

size_t decimalsOf(const SqlValue& value) {
  const size_t point = value.kind == Kind::Exact ? value.text.find('.') : std::string::npos;
  return point == std::string::npos ? 0 : value.text.size() - point - 1;
}

// Engines round a decimal's average or quotient to different numbers of places.
double roundingOf(const SqlValue& value) {
  const size_t decimals = decimalsOf(value);
  return decimals == 0 ? 0 : 0.5 * std::pow(10.0, -static_cast<double>(decimals));
}

std::string rowText(const SqlRow& row) {
  std::vector<std::string> values;
  values.reserve(row.size());
  for (const SqlValue& value : row) values.push_back(value.shown());
  return "(" + shortened(joined(values, ", "), 400) + ")";
}

// Texts count first, so that rows which differ only by rounding end up near each other.
bool comesBefore(const SqlRow* first, const SqlRow* second) {
  for (const bool numbers : {false, true}) {
    for (size_t i = 0; i < first->size(); ++i) {
      const auto key = [&](const SqlValue& value) {
        return std::tuple(value.kind == Kind::Null,
                          value.kind == Kind::Text ? std::string_view(value.text) : "",
                          numbers ? value.number : 0);
      };
      if (key((*first)[i]) != key((*second)[i])) return key((*first)[i]) < key((*second)[i]);
    }
  }
  return false;
}

// Floating-point keys that are nearly the same are a tie in one engine and not in another, so later keys say
// nothing.
Ordering upToFirstRealKey(Ordering ordering, const ResultSet& answer, const ResultSet& other) {
  const auto real = std::ranges::find_if(ordering.keys, [&](size_t key) {
    const auto isReal = [&](const SqlRow& row) { return key < row.size() && row[key].kind == Kind::Real; };
    return std::ranges::any_of(answer.rows, isReal) || std::ranges::any_of(other.rows, isReal);
  });
  if (real != ordering.keys.end()) ordering.keys.erase(real + 1, ordering.keys.end());
  return ordering;
}

class Matcher {
 public:
  Matcher(const Ordering& ordering, double tolerance) : ordering_(ordering), tolerance_(tolerance) {}

  std::string difference(const ResultSet& answer, const ResultSet& other) const {
    if (answer.columns.size() != other.columns.size())
      return phrase("it has {} columns, not {}", answer.columns.size(), other.columns.size());
    if (answer.rows.size() != other.rows.size())
      return phrase("it has {} rows, not {}", answer.rows.size(), other.rows.size());
    const Rows tied = tiedAtTheCut(answer, other);
    if (std::string rows = differenceInRows(settledRows(answer, tied), settledRows(other, tied));
        !rows.empty()) {
      const bool mayBeTies = !ordering_.hasEveryKey && ordering_.limit == answer.rows.size();
      return mayBeTies ? phrase("{} (to allow for ties under LIMIT, select every ORDER BY key)", rows) : rows;
    }
    return differenceInOrder(answer, other);
  }

 private:
  bool isSame(const SqlValue& first, const SqlValue& second) const {
    return isSameValue(first, second, tolerance_);
  }

  size_t sharedValues(const SqlRow& first, const SqlRow& second) const {
    size_t shared = 0;
    for (size_t i = 0; i < first.size(); ++i) shared += isSame(first[i], second[i]) ? 1 : 0;
    return shared;
  }

  bool hasSameKeys(const SqlRow& first, const SqlRow& second) const {
    return std::ranges::all_of(ordering_.keys, [&](size_t key) { return isSame(first[key], second[key]); });
  }

  // A row for each key whose holders may go on beyond the LIMIT or the OFFSET.
  Rows tiedAtTheCut(const ResultSet& answer, const ResultSet& other) const {
    Rows tied;
    if (!ordering_.hasEveryKey || answer.rows.empty()) return tied;
    if (ordering_.limit == answer.rows.size() && hasSameKeys(answer.rows.back(), other.rows.back()))
      tied.push_back(&answer.rows.back());
    if (ordering_.hasOffset && hasSameKeys(answer.rows.front(), other.rows.front()))
      tied.push_back(&answer.rows.front());
    return tied;
  }

  Rows settledRows(const ResultSet& result, const Rows& tied) const {
    Rows rows;
    for (const SqlRow& row : result.rows) {
      if (std::ranges::none_of(tied, [&](const SqlRow* cut) { return hasSameKeys(row, *cut); }))
        rows.push_back(&row);
    }
    std::ranges::sort(rows, comesBefore);
    return rows;
  }

  std::string differenceInRows(const Rows& rows, const Rows& others) const {
    std::list<const SqlRow*> unmatched(others.begin(), others.end());
    for (const SqlRow* row : rows) {
      if (unmatched.empty()) return phrase("it has the row {} too many", rowText(*row));
      const auto shared = [&](const SqlRow* other) { return sharedValues(*row, *other); };
      const auto twin = std::ranges::find(unmatched, row->size(), shared);
      if (twin == unmatched.end())
        return phrase("it has the row {}, where the nearest is {}", rowText(*row),
                      rowText(*std::ranges::max(unmatched, {}, shared)));
      unmatched.erase(twin);
    }
    return unmatched.empty() ? "" : phrase("it lacks the row {}", rowText(*unmatched.front()));
  }

  // The standard leaves it to each engine whether NULLs come first or last.
  Rows rowsWithWholeKeys(const ResultSet& result) const {
    Rows rows;
    for (const SqlRow& row : result.rows) {
      if (std::ranges::none_of(ordering_.keys, [&](size_t key) { return row[key].kind == Kind::Null; }))
        rows.push_back(&row);
    }
    return rows;
  }

  std::string differenceInOrder(const ResultSet& answer, const ResultSet& other) const {
    const Rows rows = rowsWithWholeKeys(answer);
    const Rows others = rowsWithWholeKeys(other);
    const auto [row, twin] = std::ranges::mismatch(
        rows, others,
        [&](const SqlRow* first, const SqlRow* second) { return hasSameKeys(*first, *second); });
    if (row == rows.end() || twin == others.end()) return {};
    return phrase("it has another order: {} stands in the place of {}", rowText(**row), rowText(**twin));
  }

  const Ordering& ordering_;
  double tolerance_;
};

SqlValue asNumber(const SqlValue& written) {
  const std::string text = asciiLowered(trimmed(written.text));
  if (text == "true" || text == "false") return exactValue(text == "true" ? "1" : "0");
  const SqlValue number = exactValue(text);
  return number.isNumber() ? number : written;
}

}  // namespace

bool isSameValue(const SqlValue& first, const SqlValue& second, double tolerance) {
  if (!first.isNumber() || !second.isNumber()) return first.kind == second.kind && first.text == second.text;
  if (first.kind == Kind::Exact && second.kind == Kind::Exact && decimalsOf(first) == decimalsOf(second))
    return first.text == second.text;
  const double size = std::max({1.0, std::abs(first.number), std::abs(second.number)});
  return std::abs(first.number - second.number) <=
         tolerance * size + std::max(roundingOf(first), roundingOf(second));
}

std::string differenceOf(const ResultSet& answer, const ResultSet& other, const Ordering& ordering,
                         double tolerance) {
  return Matcher(upToFirstRealKey(ordering, answer, other), tolerance).difference(answer, other);
}

bool differsInTies(const ResultSet& answer, const ResultSet& other, const Ordering& ordering,
                   double tolerance) {
  const bool isCut = ordering.limit == answer.rows.size() || ordering.hasOffset;
  return isCut && !differenceOf(answer, other, {}, tolerance).empty();
}

ResultSet typedLike(ResultSet expected, const ResultSet& answer) {
  // In one column, an empty line at the end is a NULL only if the answer has a row for it.
  while (expected.columns.size() == 1 && expected.rows.size() > answer.rows.size() &&
         expected.rows.back()[0].kind == Kind::Null)
    expected.rows.pop_back();
  for (size_t column = 0; column < std::min(expected.columns.size(), answer.columns.size()); ++column) {
    if (std::ranges::none_of(answer.rows, [&](const SqlRow& row) { return row[column].isNumber(); }))
      continue;
    for (SqlRow& row : expected.rows) row[column] = asNumber(row[column]);
  }
  return expected;
}

}  // namespace limno
