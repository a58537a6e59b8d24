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

// For two that are the same: whether that is only because they may break ties at a LIMIT differently.
bool differsInTies(const ResultSet& answer, const ResultSet& other, const Ordering& ordering,
                   double tolerance);

// Expected results are all text: this reads them as numbers in the columns where the answer has numbers.
ResultSet typedLike(ResultSet expected, const ResultSet& answer);

}  // namespace limno
