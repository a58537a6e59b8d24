#pragma once

#include <span>
#include <string>
#include <vector>

#include "tables/answers/result_set.h"
#include "tables/answers/value_match.h"
#include "tables/sql/ordering.h"

// What comparing answers and proving ties share. All keys here must have their columns.
namespace limno {

using RowList = std::vector<const SqlRow*>;
using RowSpan = std::span<const SqlRow* const>;
using SortKeys = std::span<const SortKey>;

RowList rowsOf(const ResultSet& result);
// Only its first columns, if a number is given.
std::string rowText(const SqlRow& row, size_t columns = std::numeric_limits<size_t>::max());

// Pairs each of `rows` with another of `among`, in any order, by the columns that `rows` have. Describes the
// first that finds no partner; empty if all do.
std::string unmatchedRow(RowSpan rows, RowSpan among, const Tolerance& tolerance);

bool hasSameKeys(const SqlRow& first, const SqlRow& second, SortKeys keys, const Tolerance& tolerance);
// The place after the last of the rows that follow `begin` with the same keys.
size_t endOfTie(RowSpan rows, size_t begin, SortKeys keys, const Tolerance& tolerance);

// Whether the rows have the very same number in this column, with no difference from rounding.
bool isExactTie(RowSpan rows, size_t column);

// Computed fractions that are nearly equal are a tie in one engine and not in another, which may use floating
// point where this one has decimals. So the keys after such a one decide nothing. This gives the keys that
// do.
SortKeys decidingKeys(SortKeys keys, RowSpan rows, const Tolerance& tolerance);

// Moves the NULLs of the last key to the front or the back of each run of rows that the keys before it tie.
// They stay where they are unless they stand together at the other end.
enum class NullsAt : uint8_t { Front, Back };
void moveNulls(RowList& rows, SortKeys keys, NullsAt end, const Tolerance& tolerance);

}  // namespace limno
