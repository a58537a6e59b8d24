#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/job.h"
#include "tables/staged_table.h"

// These are the tables of the Star Schema Benchmark (O'Neil, O'Neil and Chen, 2009), without their free-text
// columns. The dimensions depend on the scale factor alone.
namespace limno {

constexpr uint32_t kCalendarDays = 2557;  // 1992 to 1998
constexpr uint32_t kCitiesANation = 10;
constexpr uint32_t kPriorities = 5;
constexpr uint32_t kShipModes = 7;

// Each table's keys run from 1 to its size.
struct StarSizes {
  explicit StarSizes(double scaleFactor);

  uint32_t customers;
  uint32_t suppliers;
  uint32_t parts;
};

// Each of these returns a number that counts from 0.
uint32_t customerCity(uint32_t customer);
uint32_t supplierCity(uint32_t supplier);
uint32_t partCategory(uint32_t part);

// Returns the price in cents.
constexpr uint32_t partPrice(uint32_t part) {
  return 90'000 + part / 10 % 20'001 + 100 * (part % 1000);
}

// Returns the date as a number, such as 19920101 for day 0.
uint32_t dateKey(uint32_t day);
std::string cityName(uint32_t city);
std::string_view nationName(uint32_t nation);
std::string categoryName(uint32_t category);
std::string_view priorityName(uint32_t priority);
std::string_view shipModeName(uint32_t mode);

// Writes the tables customer, supplier, part and dates as CSV files into the folder.
std::vector<StagedTable> writeDimensions(StarSizes sizes, const std::string& folder, const Job& job);

}  // namespace limno
