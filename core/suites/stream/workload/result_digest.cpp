#include "suites/stream/workload/result_digest.h"

#include <zlib.h>

#include <algorithm>
#include <bit>
#include <cmath>

#include "base/phrase.h"
#include "base/units.h"

namespace limno {
namespace {

bool areNear(const std::vector<double>& first, const std::vector<double>& second) {
  return std::ranges::equal(first, second, [](double a, double b) {
    return std::abs(a - b) <= 1e-10 * std::max(std::abs(a), std::abs(b));
  });
}

bool hasTexts(const ResultDigest& found, const ResultDigest& expected) {
  return found.weightedSums.empty() || areNear(found.weightedSums, expected.weightedSums);
}

}  // namespace

bool ExpectedDigest::admits(const ResultDigest& found) const {
  if (found.rows != totals.rows || found.rows == 0) return found.rows == totals.rows;
  return areNear(found.sums, totals.sums) && hasTexts(found, totals) && isInOrder(found);
}

bool ExpectedDigest::isInOrder(const ResultDigest& found) const {
  return !descendingColumn || *descendingColumn >= found.rises.size() || found.rises[*descendingColumn] == 0;
}

std::string ExpectedDigest::faultOf(const ResultDigest& found) const {
  if (found.rows != totals.rows)
    return phrase("the result has {} rows, not {}", formatCount(found.rows), formatCount(totals.rows));
  if (!areNear(found.sums, totals.sums))
    return phrase("the result has its {} rows, but not the sums that it should", formatCount(found.rows));
  return hasTexts(found, totals)
             ? phrase("the result's rows are not in descending order")
             : phrase("the result has its sums, but a text is wrong or a value is in the wrong row");
}

uint32_t weightOfRow(std::string_view label) {
  constexpr uint32_t kWeights = 65'521;
  return static_cast<uint32_t>(
      crc32_z(0, std::bit_cast<const Bytef*>(label.data()), label.size()) % kWeights + 1);
}

}  // namespace limno
