#pragma once

#include <string>
#include <vector>

#include "harness/driver.h"
#include "tables/table_source.h"

namespace limno {

// This capability supplies the tables, queries and generator of the workload derived from TPC-DS, which may
// not be copied into Limno. Writing and generating throw InputError if the kit is not installed.
class TpcdsKit : public Engine {
 public:
  static constexpr std::string_view kCapability = "the TPC-DS kit";

  // Returns the name and version of what generates the data.
  virtual std::string version() const = 0;
  // Writes the 99 queries into the folder's `queries`, and returns the 24 tables, with no paths.
  virtual std::vector<TableSource> writeQueries(const std::string& folder, const Job& job) const = 0;
  // Writes NAME.dat for each table into the subfolder `tables`, as dsdgen would.
  virtual void generate(double scale, const std::string& folder, const Job& job) const = 0;
};

inline std::unique_ptr<TpcdsKit> tpcdsKit() {
  return startFrom<TpcdsKit>(firstOffer(TpcdsKit::kCapability), {}, "", {});
}

}  // namespace limno
