#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace limno {

// A ResultDigest sums up a query's result, with an entry for each column in each list. A text counts as 0.
// docs/stream-systems.md defines the fields.
struct ResultDigest {
  uint64_t rows = 0;
  std::vector<double> sums;
  // A system may leave out these two, and is then checked without its texts and its order.
  std::vector<double> weightedSums;
  std::vector<double> rises;

  bool hasTextsAndOrder() const { return rows == 0 || (!weightedSums.empty() && !rises.empty()); }
};

// This is what an answer is held against.
struct ExpectedDigest {
  ResultDigest totals;
  std::optional<size_t> descendingColumn;

  // Returns whether the digest has these totals, but for rounding, and this order.
  bool admits(const ResultDigest& found) const;
  bool isInOrder(const ResultDigest& found) const;
  // Returns what is wrong with a digest that is not admitted.
  std::string faultOf(const ResultDigest& found) const;
};

// The label is a row's first value and its further texts, with "|" between them.
uint32_t weightOfRow(std::string_view label);

}  // namespace limno
