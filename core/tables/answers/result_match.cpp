#include "tables/answers/result_match.h"

#include <algorithm>

#include "base/phrase.h"
#include "tables/answers/row_match.h"

namespace limno {
namespace {

using Kind = SqlValue::Kind;

std::string differenceInShape(const ResultSet& answer, const ResultSet& other) {
  if (answer.columns.size() != other.columns.size())
    return phrase("it has {} columns, not {}", answer.columns.size(), other.columns.size());
  if (answer.rows.size() != other.rows.size())
    return phrase("it has {} rows, not {}", answer.rows.size(), other.rows.size());
  return {};
}

std::string misplaced(const SqlRow& row, const SqlRow& other) {
  return phrase("it has another order: {} stands in the place of {}", rowText(row), rowText(other));
}

// The standard leaves it to each engine whether NULLs come first or last, unless the query says which.
RowList withNullsLast(const ResultSet& result, SortKeys keys, const Tolerance& tolerance) {
  RowList rows = rowsOf(result);
  for (size_t key = 0; key < keys.size(); ++key) {
    if (!keys[key].placesNulls) moveNulls(rows, keys.first(key + 1), NullsAt::Back, tolerance);
  }
  return rows;
}

// Rows whose keys differ by rounding alone may be tied in the other engine, where the next key orders them.
// So the next key is compared only within exact ties.
std::string differenceInOrder(RowSpan rows, RowSpan others, SortKeys keys, const Tolerance& tolerance) {
  if (keys.empty()) return {};
  const SortKeys first = keys.first(1);
  for (size_t begin = 0, end = 0; begin < rows.size(); begin = end) {
    end = endOfTie(rows, begin, first, tolerance);
    for (size_t at = begin; at < end; ++at) {
      if (!hasSameKeys(*rows[at], *others[at], first, tolerance)) return misplaced(*rows[at], *others[at]);
    }
    const RowSpan tie = rows.subspan(begin, end - begin);
    const RowSpan otherTie = others.subspan(begin, end - begin);
    const size_t column = *first.front().column;
    const bool otherTieEnds =
        end == rows.size() || !hasSameKeys(*others[begin], *others[end], first, tolerance);
    const bool otherTieBegins =
        begin == 0 || !hasSameKeys(*others[begin], *others[begin - 1], first, tolerance);
    if (!otherTieBegins || !otherTieEnds || !isExactTie(tie, column) || !isExactTie(otherTie, column))
      continue;
    if (std::string fault = differenceInOrder(tie, otherTie, keys.subspan(1), tolerance); !fault.empty())
      return fault;
  }
  return {};
}

std::string differenceInKeys(const ResultSet& answer, const ResultSet& other, SortKeys keys,
                             const Tolerance& tolerance) {
  return differenceInOrder(withNullsLast(answer, keys, tolerance), withNullsLast(other, keys, tolerance),
                           keys, tolerance);
}

std::string differenceInSequence(const ResultSet& answer, const ResultSet& other,
                                 const Tolerance& tolerance) {
  const auto [row, twin] = std::ranges::mismatch(
      answer.rows, other.rows,
      [&](const SqlRow& first, const SqlRow& second) { return isSameRow(first, second, tolerance); });
  return row == answer.rows.end() ? "" : misplaced(*row, *twin);
}

// Leaves out the rows whose tie may go on beyond the LIMIT or before the OFFSET.
RowList settledRows(const ResultSet& result, const Ordering& ordering, SortKeys keys,
                    const Tolerance& tolerance) {
  RowList rows = rowsOf(result);
  std::erase_if(rows, [&](const SqlRow* row) {
    return (ordering.fillsLimit(result.rows.size()) &&
            hasSameKeys(*row, result.rows.back(), keys, tolerance)) ||
           (ordering.offset > 0 && hasSameKeys(*row, result.rows.front(), keys, tolerance));
  });
  return rows;
}

}  // namespace

std::string differenceOf(const ResultSet& answer, const ResultSet& other, const Ordering& ordering,
                         const Tolerance& tolerance) {
  if (std::string shape = differenceInShape(answer, other); !shape.empty()) return shape;
  std::string sequence = differenceInSequence(answer, other, tolerance);
  if (sequence.empty()) return {};
  if (std::string row = unmatchedRow(rowsOf(answer), rowsOf(other), tolerance); !row.empty()) return row;
  return ordering.selectsEveryKey() ? differenceInKeys(answer, other, ordering.keys, tolerance) : sequence;
}

bool couldBeTies(const ResultSet& answer, const ResultSet& other, const Ordering& ordering,
                 const Tolerance& tolerance) {
  if (!differenceInShape(answer, other).empty()) return false;
  if (!ordering.isCut(answer.rows.size()) && ordering.selectsEveryKey()) return false;
  const RowList rows = rowsOf(answer);
  const RowList others = rowsOf(other);
  const std::vector<SortKey> selected = ordering.selectedKeys();
  if (unmatchedRow(rows, others, tolerance).empty())
    return !ordering.selectsEveryKey() && differenceInKeys(answer, other, selected, tolerance).empty();
  const SortKeys keys = decidingKeys(decidingKeys(selected, rows, tolerance), others, tolerance);
  const RowList settled = settledRows(answer, ordering, keys, tolerance);
  const RowList othersSettled = settledRows(other, ordering, keys, tolerance);
  return differenceInKeys(answer, other, keys, tolerance).empty() && settled.size() == othersSettled.size() &&
         unmatchedRow(settled, othersSettled, tolerance).empty();
}

ResultSet typedLike(ResultSet expected, const ResultSet& answer) {
  for (size_t column = 0; column < std::min(expected.columns.size(), answer.columns.size()); ++column) {
    const auto typed = std::ranges::find_if(answer.rows, [&](const SqlRow& row) {
      return !row[column].isNull() && row[column].kind != Kind::Text;
    });
    if (typed == answer.rows.end()) continue;
    for (SqlRow& row : expected.rows) row[column] = readAs(row[column], (*typed)[column].kind);
  }
  return expected;
}

}  // namespace limno
