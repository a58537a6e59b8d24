#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// What a query's ORDER BY, LIMIT and OFFSET ask for, and what they leave open.
namespace limno {

struct SortKey {
  std::optional<size_t> column;  // of the answer; nothing if the key is not selected
  bool placesNulls = false;      // by NULLS FIRST or NULLS LAST
  std::string expression;
};

// The outermost clauses of a query.
struct Ordering {
  // This stands for a count that is written as an expression.
  static constexpr uint64_t kUnknown = std::numeric_limits<uint64_t>::max();

  std::vector<SortKey> keys;
  std::optional<uint64_t> limit;
  uint64_t offset = 0;

  // The keys up to the first that is not selected.
  std::vector<SortKey> selectedKeys() const;
  bool selectsEveryKey() const { return selectedKeys().size() == keys.size(); }
  // Whether more rows may follow an answer that has this many.
  bool fillsLimit(size_t rows) const { return rows > 0 && (limit == rows || limit == kUnknown); }
  bool isCut(size_t rows) const { return fillsLimit(rows) || (rows > 0 && offset > 0); }
};

// `columns` are the names in the answer.
Ordering orderingOf(std::string_view sql, const std::vector<std::string>& columns);

// The same query from its first row up to this many, with the keys that it doesn't select as further columns.
// It gives nothing where further columns would change the answer, as under DISTINCT or UNION.
std::optional<std::string> widenedQuery(std::string_view sql, const Ordering& ordering, uint64_t rows);

// Each subquery that has a LIMIT or an OFFSET, after the WITH clauses that it may need to run alone.
std::vector<std::string> limitedSubqueries(std::string_view sql);

}  // namespace limno
