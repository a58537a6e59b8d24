#pragma once

#include <string>

#include "tables/answers/result_set.h"
#include "tables/answers/value_match.h"
#include "tables/sql/ordering.h"

// These functions decide whether two answers to one query are the same. docs/answers.md states the rules.
namespace limno {

// Describes how `answer` differs from `other`, or returns an empty text. It allows only for ties that the
// answers themselves show: those at a LIMIT, or in a key that is not selected, need a TieProof.
std::string differenceOf(const ResultSet& answer, const ResultSet& other, const Ordering& ordering,
                         const Tolerance& tolerance);

// Returns whether two different answers differ only where ties that need a TieProof could be.
bool couldBeTies(const ResultSet& answer, const ResultSet& other, const Ordering& ordering,
                 const Tolerance& tolerance);

// An expected result is all text, so this converts each column to the kind that the answer has there.
ResultSet typedLike(ResultSet expected, const ResultSet& answer);

}  // namespace limno
