#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "tables/columns.h"

// A stream fills the table lineorder, and a system reports its contents with the query below. A row's hash is
// the square of a weighted sum of its values, modulo a prime. Without the square, values that were swapped
// between rows would go unnoticed.
namespace limno {

constexpr int kMostOrderItems = 15;
constexpr size_t kStateBuckets = 1024;
constexpr uint64_t kRowHashPrime = 2'147'483'647;
constexpr size_t kHashedColumns = 19;  // all but the ingest time

// Each weight is below 2^20, so that the sum fits in 63 bits.
inline constexpr auto kRowHashWeights = [] {
  std::array<uint64_t, kHashedColumns> weights{};
  uint64_t weight = 1;
  for (uint64_t& each : weights) each = weight = weight * 48'271 % 1'048'573;
  return weights;
}();

// Returns the columns in the order in which systems write them.
const std::vector<Column>& lineorderColumns();

// Returns a query with a row for each bucket of order keys: its number, rows, distinct keys and checksum.
std::string lineorderStateSql();

}  // namespace limno
