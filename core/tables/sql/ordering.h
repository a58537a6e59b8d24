#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// This file finds what a query's ORDER BY, LIMIT and OFFSET ask for, and what they leave open.
namespace limno {

struct SortKey {
  std::optional<size_t> column;  // of the answer; nothing if the key is not selected
  bool placesNulls = false;      // by NULLS FIRST or NULLS LAST
  std::string expression;
};

// Describes the outermost ORDER BY, LIMIT and OFFSET of a query.
struct Ordering {
  // This stands for a count that is written as an expression.
  static constexpr uint64_t kUnknown = std::numeric_limits<uint64_t>::max();

  std::vector<SortKey> keys;
  std::optional<uint64_t> limit;
  uint64_t offset = 0;

  // Returns the keys before the first that is not selected.
  std::vector<SortKey> selectedKeys() const;
  bool selectsEveryKey() const { return selectedKeys().size() == keys.size(); }
  // Returns whether the LIMIT may have cut off more rows after an answer that has this many.
  bool fillsLimit(size_t rows) const { return rows > 0 && (limit == rows || limit == kUnknown); }
  bool isCut(size_t rows) const { return fillsLimit(rows) || (rows > 0 && offset > 0); }
};

// `columns` are the column names of the answer.
Ordering orderingOf(std::string_view sql, const std::vector<std::string>& columns);

// Rewrites the query to return its first `rows` rows, with the sort keys that it doesn't select as further
// columns. Returns nothing where further columns would change the answer, as under DISTINCT or UNION.
std::optional<std::string> widenedQuery(std::string_view sql, const Ordering& ordering, uint64_t rows);

// Returns each subquery that has a LIMIT or an OFFSET, with the WITH clauses that it may need to run alone.
std::vector<std::string> limitedSubqueries(std::string_view sql);

}  // namespace limno
