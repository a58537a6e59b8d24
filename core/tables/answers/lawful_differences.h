#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tables/answers/result_set.h"
#include "tables/answers/value_match.h"

// Two right engines can answer one query differently. Each cause here names what is to blame, and the rewrite
// that ends it. docs/answers.md lists them.
namespace limno {

// A point on which SQL's dialects differ.
struct DialectRule {
  // A statement whose answer, 'yes' or 'no', shows which way an engine goes. Asking holds for any engine, and
  // for any of its settings.
  std::string probe;
  std::string cause;
  // It touches the outermost ORDER BY alone, and so matters only where a key turns out to be NULL.
  bool needsNullKey = false;
};

// The rules that could change this query's answer.
std::vector<DialectRule> dialectRulesFor(std::string_view sql);

// Names the query's functions and operators that engines may each define in their own way, beyond those
// rules; empty if it has none.
std::string unportableIn(std::string_view sql);

// What the query leaves to chance, even within one engine; empty if nothing. LIMIT is left to a TieProof.
std::string indeterminacyOf(std::string_view sql);

// How rounding, beyond what the tolerance takes for granted, would explain all that differs between the two
// answers' numbers; empty if it wouldn't.
std::string roundingBehind(const ResultSet& answer, const ResultSet& other, std::string_view sql,
                           const Tolerance& tolerance);

}  // namespace limno
