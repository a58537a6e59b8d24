#include "suites/stream/workload/star_schema.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <chrono>
#include <cmath>

#include "base/paths.h"
#include "base/random.h"
#include "search/generate/words.h"
#include "tables/staged_writer.h"

namespace limno {
namespace {

namespace chrono = std::chrono;

constexpr std::array kRegions{"AFRICA", "AMERICA", "ASIA", "EUROPE", "MIDDLE EAST"};
constexpr uint32_t kNationsARegion = 5;
// The nations are listed in the order of their regions.
constexpr std::array kNations{"ALGERIA",   "ETHIOPIA", "KENYA",     "MOROCCO", "MOZAMBIQUE",
                              "ARGENTINA", "BRAZIL",   "CANADA",    "PERU",    "UNITED STATES",
                              "CHINA",     "INDIA",    "INDONESIA", "JAPAN",   "VIETNAM",
                              "FRANCE",    "GERMANY",  "ROMANIA",   "RUSSIA",  "UNITED KINGDOM",
                              "EGYPT",     "IRAN",     "IRAQ",      "JORDAN",  "SAUDI ARABIA"};
constexpr std::array kSegments{"AUTOMOBILE", "BUILDING", "FURNITURE", "HOUSEHOLD", "MACHINERY"};
constexpr chrono::sys_days kFirstDay = chrono::year(1992) / 1 / 1;

enum class Trait : uint8_t { CustomerCity, SupplierCity, Segment, Category, Brand, Size };

uint32_t traitOf(uint32_t key, Trait trait, size_t choices) {
  return static_cast<uint32_t>(Random(uint64_t{key} << 8U | static_cast<uint8_t>(trait)).below(choices));
}

uint32_t scaled(double count) {
  constexpr uint32_t kFewest = 100;
  return std::max(kFewest, static_cast<uint32_t>(std::llround(count)));
}

std::string placeFields(uint32_t city) {
  const uint32_t nation = city / kCitiesANation;
  return fmt::format("{},{},{}", cityName(city), nationName(nation), kRegions.at(nation / kNationsARegion));
}

std::string customerRow(uint32_t key) {
  return fmt::format("{0},Customer#{0:09},{1},{2}\n", key, placeFields(customerCity(key)),
                     kSegments.at(traitOf(key, Trait::Segment, kSegments.size())));
}

std::string supplierRow(uint32_t key) {
  return fmt::format("{0},Supplier#{0:09},{1}\n", key, placeFields(supplierCity(key)));
}

std::string partRow(uint32_t key) {
  const uint32_t category = partCategory(key);
  return fmt::format("{0},MFGR#{1},{2},{2}{3},{4}\n", key, category / 5 + 1, categoryName(category),
                     traitOf(key, Trait::Brand, 40) + 1, traitOf(key, Trait::Size, 50) + 1);
}

std::string dateRow(uint32_t number) {
  const uint32_t day = number - 1;
  const chrono::sys_days when = kFirstDay + chrono::days(day);
  const chrono::year_month_day date(when);
  const auto dayOfYear = (when - chrono::sys_days(date.year() / 1 / 1)).count();
  return fmt::format("{0},{1},{2},{3},{4}{2},{5}\n", dateKey(day), day, static_cast<int>(date.year()),
                     dateKey(day) / 100, kMonthNames.at(static_cast<unsigned>(date.month()) - 1),
                     dayOfYear / 7 + 1);
}

}  // namespace

StarSizes::StarSizes(double scaleFactor)
    : customers(scaled(30'000 * scaleFactor)),
      suppliers(scaled(2000 * scaleFactor)),
      parts(scaled(200'000 * (scaleFactor < 1 ? scaleFactor
                                              : static_cast<double>(
                                                    std::bit_width(static_cast<uint32_t>(scaleFactor)))))) {}

uint32_t customerCity(uint32_t customer) {
  return traitOf(customer, Trait::CustomerCity, kNations.size() * kCitiesANation);
}

uint32_t supplierCity(uint32_t supplier) {
  return traitOf(supplier, Trait::SupplierCity, kNations.size() * kCitiesANation);
}

uint32_t partCategory(uint32_t part) {
  return traitOf(part, Trait::Category, 25);
}

uint32_t dateKey(uint32_t day) {
  const chrono::year_month_day date(kFirstDay + chrono::days(day));
  return static_cast<int>(date.year()) * 10'000 + static_cast<unsigned>(date.month()) * 100 +
         static_cast<unsigned>(date.day());
}

std::string cityName(uint32_t city) {
  return fmt::format("{:<9.9}{}", nationName(city / kCitiesANation), city % kCitiesANation);
}

std::string_view nationName(uint32_t nation) {
  return kNations.at(nation);
}

std::string categoryName(uint32_t category) {
  return fmt::format("MFGR#{}{}", category / 5 + 1, category % 5 + 1);
}

std::string_view priorityName(uint32_t priority) {
  static constexpr std::array<std::string_view, kPriorities> kNames{"1-URGENT", "2-HIGH", "3-MEDIUM",
                                                                    "4-NOT SPECIFIED", "5-LOW"};
  return kNames.at(priority);
}

std::string_view shipModeName(uint32_t mode) {
  static constexpr std::array<std::string_view, kShipModes> kNames{"REG AIR", "AIR",  "RAIL", "SHIP",
                                                                   "TRUCK",   "MAIL", "FOB"};
  return kNames.at(mode);
}

std::vector<StagedTable> writeDimensions(StarSizes sizes, const std::string& folder, const Job& job) {
  const auto write = [&](const std::string& name, const std::vector<Column>& columns, uint32_t rows,
                         std::string (*rowOf)(uint32_t)) {
    StagedTable table{.name = name,
                      .path = joinPath(folder, name + ".csv"),
                      .columns = columns,
                      .key = {columns.front().name}};
    StagedWriter file(table);
    for (uint32_t key = 1; key <= rows; ++key) {
      if (key % 65'536 == 0) job.checkpoint();
      file.addRow(rowOf(key));
    }
    file.commit();
    return table;
  };
  return {write("customer",
                columnsOf({"c_custkey integer", "c_name varchar", "c_city varchar", "c_nation varchar",
                           "c_region varchar", "c_mktsegment varchar"}),
                sizes.customers, customerRow),
          write("supplier",
                columnsOf({"s_suppkey integer", "s_name varchar", "s_city varchar", "s_nation varchar",
                           "s_region varchar"}),
                sizes.suppliers, supplierRow),
          write("part",
                columnsOf({"p_partkey integer", "p_mfgr varchar", "p_category varchar", "p_brand1 varchar",
                           "p_size integer"}),
                sizes.parts, partRow),
          write("dates",
                columnsOf({"d_datekey integer", "d_daynum integer", "d_year integer",
                           "d_yearmonthnum integer", "d_yearmonth varchar", "d_weeknuminyear integer"}),
                kCalendarDays, dateRow)};
}

}  // namespace limno
