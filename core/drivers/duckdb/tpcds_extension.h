#pragma once

#include "capabilities/tpcds_kit.h"

namespace limno {

// The TPC-DS kit as DuckDB's signed `tpcds` extension has it.
class TpcdsExtension : public TpcdsKit {
 public:
  static void install(const Job& job);

  std::string version() const override;
  std::vector<TableSource> writeQueries(const std::string& folder, const Job& job) const override;
  void generate(double scale, const std::string& folder, const Job& job) const override;
};

}  // namespace limno
