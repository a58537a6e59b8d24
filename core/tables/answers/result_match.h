#pragma once

#include <string>

#include "tables/answers/result_set.h"
#include "tables/answers/value_match.h"
#include "tables/sql/ordering.h"

// Whether two answers to one query are the same. docs/answers.md states the rules.
namespace limno {

// Describes what `answer` has that `other` doesn't; empty if they are the same. It allows for no tie that the
// answers themselves don't show: those at a LIMIT, or in a key that is not selected, take a TieProof.
std::string differenceOf(const ResultSet& answer, const ResultSet& other, const Ordering& ordering,
                         const Tolerance& tolerance);

// For two answers that differ: whether they do so only where such ties could be.
bool couldBeTies(const ResultSet& answer, const ResultSet& other, const Ordering& ordering,
                 const Tolerance& tolerance);

// An expected result is all text. This reads each column as the kind that the answer has there.
ResultSet typedLike(ResultSet expected, const ResultSet& answer);

}  // namespace limno
