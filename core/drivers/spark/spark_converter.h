#pragma once

#include <memory>

#include "capabilities/parquet_converter.h"
#include "harness/plan/setup.h"

namespace limno {

class SparkSession;

// Converts with a plain Spark on this machine, which starts at the first need.
class SparkConverter : public ParquetConverter {
 public:
  // The set-up gives Spark's version.
  SparkConverter(const Setup& like, std::string folder, const Job& job);
  ~SparkConverter() override;

  StagedTable toParquet(const StagedTable& csv) override;
  TableSource toJson(const StagedTable& parquet, const std::string& folder) override;

 private:
  SparkSession& spark();

  Setup setup_;
  std::string folder_;
  const Job& job_;
  std::unique_ptr<SparkSession> spark_;
};

}  // namespace limno
