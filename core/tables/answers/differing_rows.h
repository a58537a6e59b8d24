#pragma once

#include "tables/answers/row_match.h"

namespace limno {

struct DifferingRows {
  RowList extra;    // which only the answer has
  RowList missing;  // which only the other has
};

// Pairs the rows of two answers of the same width, in any order, and returns those that are left. This is to
// show a difference that differenceOf() has found, and judges nothing.
DifferingRows differingRows(const ResultSet& answer, const ResultSet& other, const Tolerance& tolerance);

}  // namespace limno
