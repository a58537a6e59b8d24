#pragma once

#include <optional>
#include <utility>

#include "capabilities/parquet_converter.h"
#include "harness/suite.h"
#include "suites/changes/workload/write_sequence.h"
#include "suites/changes/workload/write_sequence_maker.h"

namespace limno {

struct WriteSequences {
  std::vector<WriteSequence> rehearsals;
  std::vector<WriteSequence> measured;
};

// A plan's table, generated or the user's own, and the changes to it.
class ChangeWorkload {
 public:
  // Throws InputError.
  ChangeWorkload(const SuiteContext& context, const std::vector<Setup>& setups);

  // In rows, ascending.
  const std::vector<uint32_t>& scales() const { return scales_; }
  // With their changes as Parquet files. Those of any earlier call are gone.
  WriteSequences stage(uint32_t rows);
  void describe(RunRecord& record) const;
  const std::vector<std::string>& warnings() const { return warnings_; }

 private:
  StagedTable stageOwn(std::optional<uint64_t> mostRows);
  StagedTable stageGenerated(const std::string& name, int columns, uint64_t rows);
  void fixPartitionColumns(const std::vector<Setup>& setups);
  ParquetConverter& converter();
  WriteSequenceMaker makerFor(const KeyedRows& source, uint32_t rows) const;
  bool hasCase(const char* name) const;

  const SuiteContext& context_;
  const ChangesConfig& config_;
  Job job_ = context_.job.quiet();
  Setup firstSetup_;
  std::string folder_;
  std::vector<std::string> warnings_;
  std::unique_ptr<ParquetConverter> converter_;
  std::optional<KeyedRows> rows_;
  std::optional<KeyedRows> wideRows_;  // only where they are generated
  std::vector<std::string> fixedColumns_;
  std::vector<uint32_t> scales_;
};

}  // namespace limno
