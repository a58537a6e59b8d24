#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tables/answers/result_set.h"
#include "tables/answers/value_match.h"

// Two correct engines can answer one query differently. Each cause returned here names the construct to
// blame, and the rewrite that removes the difference. docs/answers.md lists them.
namespace limno {

// Describes a point on which SQL dialects differ.
struct DialectRule {
  // This statement answers 'yes' or 'no', which shows how an engine behaves. Asking the engine works for any
  // engine and any of its settings.
  std::string probe;
  std::string cause;
  // If set, the rule affects only the outermost ORDER BY, and so matters only where a key is NULL.
  bool needsNullKey = false;
};

// Returns the rules that could change this query's answer.
std::vector<DialectRule> dialectRulesFor(std::string_view sql);

// Returns a message that names the query's other functions and operators which each engine may define in its
// own way, or an empty text if it has none.
std::string unportableIn(std::string_view sql);

// Describes what the query leaves to chance even in one engine, if anything. TieProof handles LIMIT.
std::string indeterminacyOf(std::string_view sql);

// Describes how rounding beyond the tolerance would explain all differences between the two answers' numbers.
// Returns an empty text if it wouldn't.
std::string roundingBehind(const ResultSet& answer, const ResultSet& other, std::string_view sql,
                           const Tolerance& tolerance);

}  // namespace limno
