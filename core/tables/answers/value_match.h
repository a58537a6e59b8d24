#pragma once

#include <cstdint>
#include <string_view>

#include "tables/answers/value.h"

// This file decides whether two values are the same. docs/answers.md states the rules.
namespace limno {

constexpr double kDefaultTolerance = 1e-9;

// Says how far rounding may move a number in the answer to one query. The defaults suit a query and tables of
// which nothing is known.
struct Tolerance {
  double share = kDefaultTolerance;  // of a number's size; the plan's `tolerance`
  uint64_t rows = 1'000'000'000;     // of the largest table
  bool computes = true;              // Otherwise every number is as it was stored.
  bool divides = true;               // A result may then have endless decimals.
  bool cancels = true;               // A small result may then carry the error of large terms.
  bool magnifiesErrors = false;      // as a variance or a power does
  double margin = 0;                 // on top, to try whether some cause would explain a difference
  double marginShare = 0;            // a further margin, relative to the size

  static Tolerance forQuery(std::string_view sql, double share, bool tablesHaveNegatives);
  // Returns the largest relative error that summing the largest table in floating point can have.
  double worstShareOfSum() const;
};

bool isSameValue(const SqlValue& first, const SqlValue& second, const Tolerance& tolerance);

}  // namespace limno
