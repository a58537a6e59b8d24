#pragma once

#include <string>

#include "sql/result_set.h"
#include "sql/statement.h"

// Whether two answers to one query are the same. docs/sql.md states the rules.
namespace limno {

bool isSameValue(const SqlValue& first, const SqlValue& second, double tolerance);

// What `answer` has that `other` doesn't; empty if they are the same.
std::string differenceOf(const ResultSet& answer, const ResultSet& other, const Ordering& ordering,
                         double tolerance);

// With a LIMIT that it fills and no ORDER BY, any rows will do.
bool isArbitrary(const ResultSet& answer, const Ordering& ordering);

// Expected results are all text: this reads them as numbers in the columns where the answer has numbers.
ResultSet typedLike(ResultSet expected, const ResultSet& answer);

}  // namespace limno
