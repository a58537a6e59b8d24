#include <algorithm>
#include <deque>

#include "base/hash.h"
#include "base/units.h"
#include "capabilities/parquet_converter.h"
#include "harness/check_recorder.h"
#include "harness/driver.h"
#include "harness/timing/turns.h"
#include "suites/changes/host.h"
#include "suites/changes/keys.h"
#include "suites/changes/metrics.h"
#include "suites/changes/workload/user_queries.h"
#include "suites/changes/workload/workload.h"
#include "suites/changes/write_sequence_run.h"
#include "tables/table_files.h"
#include "tables/table_finder.h"
#include "text/strings.h"

namespace limno {
namespace {

std::string titleOf(const Write& write) {
  const std::string title(trimmed(write.step + " " + write.group));
  return write.round ? phrase("{}, round {}", title, *write.round) : title;
}

// Returns what shapes a sequence's figures beside its batches.  Defaults are left out, so that a new key does
// not keep stored runs from being compared.
std::vector<std::string> traitsOf(const WriteSequence& sequence, const std::vector<NamedQuery>& queries,
                                  const ChangesConfig& config) {
  const Write& last = sequence.writes.back();
  if (last.step == kReadersStep) return {std::to_string(config.scenarios.readers)};
  std::vector<std::string> traits;
  if (sequence.use != SequenceUse::Ageing) return traits;
  std::ranges::transform(queries, std::back_inserter(traits), &NamedQuery::sql);
  if (config.capture.reads != CaptureConfig().reads || config.capture.lookups != CaptureConfig().lookups)
    traits.push_back(fmt::format("{} {}", config.capture.reads, config.capture.lookups));
  for (const Write& write : sequence.writes) {
    for (const ExpectedRead& search : write.searches) traits.push_back(search.read.columns.at(0));
  }
  if (last.rollup) traits.push_back(last.rollup->read.groupedBy);
  return traits;
}

Properties conditionsOf(const WriteSequences& sequences, const std::vector<NamedQuery>& queries,
                        const ChangesConfig& config, uint32_t rows) {
  Properties conditions{
      {fmt::format("data at {}", rows),
       hashText(hashBytes(joined(sequences.measured.front().shape.key, ","),
                          sequences.measured.front().writes.front().batches.front().hash))}};
  for (const WriteSequence& sequence : sequences.measured) {
    uint64_t hash = 0;
    for (const Write& write : sequence.writes) {
      if (write.kind == WriteKind::Compact) hash = hashBytes(hashText(0), hash);
      for (const StagedTable& batch : write.batches) hash = hashBytes(hashText(batch.hash), hash);
    }
    for (const std::string& trait : traitsOf(sequence, queries, config)) hash = hashBytes(trait, hash);
    const Write& last = sequence.writes.back();
    conditions[fmt::format("queries {} {} at {}", last.step, last.group, rows)] = hashText(hash);
  }
  return conditions;
}

class ChangesRun : public SuiteRun {
 public:
  explicit ChangesRun(const SuiteContext& context)
      : context_(context), setups_(checkedSetups(context.plan)), workload_(context, setups_) {}

  void describe(RunRecord& record) const override { workload_.describe(record); }

  std::vector<std::string> check() override {
    CheckRecorder recorder;
    const uint32_t rows = workload_.scales().front();
    const WriteSequences sequences = workload_.stage(rows);
    for (const Setup& setup : setups_) {
      WriteSequenceRun(context_, setup, workload_, rows, recorder)
          .measure(
              {.measured = sequences.warmups}, {.measured = {{.phase = Phase::Warmup}}},
              [&](const Write&, Phase, double) { context_.job.report(phrase("Trying {}", setup.name)); });
    }
    return workload_.warnings();
  }

  void measure(Recorder& recorder) override {
    for (const std::string& warning : workload_.warnings()) recorder.warn(warning);
    for (const uint32_t rows : workload_.scales()) {
      const WriteSequences sequences = workload_.stage(rows);
      recorder.addConditions(
          conditionsOf(sequences, workload_.queries(), context_.plan.config<ChangesConfig>(), rows));
      std::deque<WriteSequenceRun> runs;
      for (const Setup& setup : setups_) runs.emplace_back(context_, setup, workload_, rows, recorder);
      takeTurns(context_.plan, rows, runs.size(), recorder, [&](size_t setup, const Trial& trial) {
        runs[setup].measure(sequences, trial, [&](const Write& write, Phase phase, double done) {
          context_.job.report(
              phrase("{} rows, {}: {}", formatCount(rows), setups_[setup].name,
                     phase == Phase::Warmup ? phrase("warming up") : titleOf(write)),
              (doneScales_ + trial.progressAt(done)) / static_cast<double>(workload_.scales().size()));
        });
      });
      ++doneScales_;
    }
  }

 private:
  const SuiteContext& context_;
  std::vector<Setup> setups_;
  ChangeWorkload workload_;
  double doneScales_ = 0;
};

void setDefaults(Plan& plan) {
  plan.setups = {readySetup("spark-iceberg")};
  plan.repetitions = 3;
  plan.timeout = 600;
}

void fitToPreset(Preset preset, uint64_t /*records*/, Plan& plan) {
  const bool quick = preset == Preset::Quick;
  // A write takes seconds where a query takes milliseconds, so the presets have few repetitions.
  plan.repetitions = quick ? 3 : 5;
  plan.config<ChangesConfig>().capture.rounds = quick ? 3 : 10;
  if (plan.data.sources.empty() && plan.data.dataset.empty())
    plan.scales = quick ? std::vector{1e5} : std::vector{1e5, 5e5, 2e6};
}

void useDatasetTable(const std::vector<TableSource>& declared, Plan& plan, const Job& job) {
  auto& config = plan.config<ChangesConfig>();
  std::vector<std::string> ignored;
  const std::vector<TableSource> tables = findTables(plan.data.sources, declared, ignored, job);
  if (config.datasetTable.empty() && tables.size() != 1)
    throw InputError(phrase("the dataset has several tables, so 'dataset_table' must name one: {}",
                            shortened(joined(namesOf(tables), ", "), 200)));
  TableSource table =
      tables.at(config.datasetTable.empty()
                    ? 0
                    : placeOfName(config.datasetTable, namesOf(tables),
                                  phrase("the dataset has no table '{}'", excerpt(config.datasetTable))));
  plan.data.sources = std::exchange(table.paths, {});
  if (config.key.empty()) config.key = table.key;
  table.name.clear();
  table.key.clear();
  if (config.tables.empty()) config.tables = {table};
}

}  // namespace

Suite changesSuite() {
  return {
      .name = kChangesSuite,
      .title = [] { return phrase("Writes and changes"); },
      .capability = ChangeEngine::kCapability,
      .whyLacking =
          [](const std::string& engine) { return phrase("{} takes no changes from Limno", engine); },
      .refusedSetupKeys = {"schema", "database"},
      .takesWriteOptions = true,
      .firstSetup = "duckdb-ducklake",
      .setDefaults = setDefaults,
      .keys = changesKeys,
      .useDatasetTables = useDatasetTable,
      .helperFor = [](const Plan&) { return ParquetConverter::kCapability; },
      .applyPreset = fitToPreset,
      .reviewedFiles = [](const Plan& plan) { return queryFilesOf(plan.config<ChangesConfig>().capture); },
      .glossary = changesGlossary(),
      .prepare = makeRun<ChangesRun>,
      .preparesInScratchFolder = true,
      .hostService = ChangesHost::service};
}

}  // namespace limno
