#pragma once

#include <optional>

#include "capabilities/parquet_converter.h"
#include "harness/suite.h"
#include "suites/changes/workload/write_sequence.h"
#include "suites/changes/workload/write_sequence_maker.h"

namespace limno {

struct WriteSequences {
  std::vector<WriteSequence> warmups;
  std::vector<WriteSequence> measured;
};

// ChangeWorkload holds a plan's table, generated or the user's own, and draws the changes to it.
class ChangeWorkload {
 public:
  // Throws InputError if the table can't be read or does not fit the plan.
  ChangeWorkload(const SuiteContext& context, const std::vector<Setup>& setups);

  // Returns the numbers of rows to measure, in ascending order.
  const std::vector<uint32_t>& scales() const { return scales_; }
  // Returns the sequences with their changes as Parquet files. It removes the files of any earlier call.
  WriteSequences stage(uint32_t rows);
  const std::vector<NamedQuery>& queries() const { return queries_; }
  void describe(RunRecord& record) const;
  const std::vector<std::string>& warnings() const { return warnings_; }

 private:
  StagedTable stageOwn(std::optional<uint64_t> mostRows);
  StagedTable stageGenerated(const std::string& name, int columns, uint64_t rows);
  const Column& columnNamedBy(const Setup& setup, const std::string& key) const;
  void takeColumnsFrom(const std::vector<Setup>& setups);
  void finish(std::span<WriteSequence> sequences);
  void addAnswers(WriteSequence& sequence);
  WriteSequenceMaker makerFor(const KeyedRows& source, uint32_t rows) const;
  bool hasCase(const char* name) const;

  const SuiteContext& context_;
  const ChangesConfig& config_;
  Job job_ = context_.job.quiet();

  std::string folder_;
  std::vector<std::string> warnings_;
  std::unique_ptr<ParquetConverter> converter_;
  std::optional<KeyedRows> rows_;
  std::optional<KeyedRows> wideRows_;  // only where they are generated
  std::vector<std::string> fixedColumns_;
  ReadColumns readColumns_;
  std::vector<NamedQuery> queries_;
  std::vector<uint32_t> scales_;
};

}  // namespace limno
