#pragma once

#include "capabilities/tpcds_kit.h"

namespace limno {

// This class takes the TPC-DS kit from DuckDB's signed `tpcds` extension.
class TpcdsExtension : public TpcdsKit {
 public:
  static void install(const Job& job);

  std::string version() const override;
  std::vector<TableSource> writeQueries(const std::string& folder, const Job& job) const override;
  void generate(double scale, const std::string& folder, const Job& job) const override;
};

}  // namespace limno
