#pragma once

#include <optional>
#include <utility>

#include "changes/course.h"
#include "changes/course_maker.h"
#include "engines/spark/parquet_converter.h"
#include "suites/suite.h"

namespace limno {

struct Courses {
  std::vector<Course> rehearsals;
  std::vector<Course> measured;
};

// A plan's table, generated or the user's own, and the changes to it.
class ChangeWorkload {
 public:
  // Throws InputError.
  ChangeWorkload(const SuiteContext& context, const std::vector<Setup>& setups);

  // In rows, ascending.
  const std::vector<uint32_t>& scales() const { return scales_; }
  // With their changes as Parquet files. Those of any earlier call are gone.
  Courses stage(uint32_t rows);
  void describe(RunRecord& record) const;
  const std::vector<std::string>& warnings() const { return warnings_; }

 private:
  StagedTable stageOwn(std::optional<uint64_t> mostRows);
  StagedTable stageGenerated(const std::string& name, int columns, uint64_t rows);
  void fixPartitionColumns(const std::vector<Setup>& setups);
  ParquetConverter& converter();
  CourseMaker makerFor(const KeyedRows& source, uint32_t rows) const;
  bool hasCase(const char* name) const;

  const SuiteContext& context_;
  const ChangeRecipe& recipe_;
  Job job_ = context_.job.quiet();
  Setup firstSetup_;
  std::string folder_;
  std::vector<std::string> warnings_;
  std::optional<ParquetConverter> converter_;
  std::optional<KeyedRows> rows_;
  std::optional<KeyedRows> wideRows_;  // only where they are generated
  std::vector<std::string> fixedColumns_;
  std::vector<uint32_t> scales_;
};

}  // namespace limno
