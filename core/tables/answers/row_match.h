#pragma once

#include <span>
#include <string>
#include <vector>

#include "tables/answers/result_set.h"
#include "tables/answers/value_match.h"
#include "tables/sql/ordering.h"

// Comparing answers and proving ties share these helpers. Every SortKey passed here must have its column.
namespace limno {

using RowList = std::vector<const SqlRow*>;
using RowSpan = std::span<const SqlRow* const>;
using SortKeys = std::span<const SortKey>;

RowList rowsOf(const ResultSet& result);
// Shows at most the first `columns` values.
std::string rowText(const SqlRow& row, size_t columns = std::numeric_limits<size_t>::max());

// Pairs each of `rows` with a different row of `among`, in any order, by the columns that `rows` have.
// Describes the first row that finds no partner, or returns an empty text if all do.
std::string unmatchedRow(RowSpan rows, RowSpan among, const Tolerance& tolerance);

bool isSameRow(const SqlRow& first, const SqlRow& second, const Tolerance& tolerance);
bool hasSameKeys(const SqlRow& first, const SqlRow& second, SortKeys keys, const Tolerance& tolerance);
// Returns the index after the run of rows that have the same keys as the row at `begin`.
size_t endOfTie(RowSpan rows, size_t begin, SortKeys keys, const Tolerance& tolerance);

// Returns whether the rows have exactly the same number in this column, with no tolerance.
bool isExactTie(RowSpan rows, size_t column);

// Returns the keys up to and including the first that holds computed fractions. Nearly equal fractions may be
// tied in one engine and not in another (floating point against decimals), so later keys decide nothing.
SortKeys decidingKeys(SortKeys keys, RowSpan rows, const Tolerance& tolerance);

// moveNulls() moves the NULLs of the last key to the front or the back of each run of rows that are tied on
// the earlier keys. They stay where they are unless they stand together at the other end.
enum class NullsAt : uint8_t { Front, Back };
void moveNulls(RowList& rows, SortKeys keys, NullsAt end, const Tolerance& tolerance);

}  // namespace limno
