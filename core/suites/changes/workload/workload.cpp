#include "suites/changes/workload/workload.h"

#include <algorithm>
#include <array>

#include "base/paths.h"
#include "base/units.h"
#include "capabilities/users_tables.h"
#include "harness/driver.h"
#include "harness/plan/setup_keys.h"
#include "suites/changes/metrics.h"
#include "suites/changes/workload/generated_rows.h"
#include "suites/changes/workload/user_queries.h"
#include "tables/sql/schema.h"
#include "tables/sql_names.h"
#include "tables/staging/staging.h"
#include "text/strings.h"

namespace limno {
namespace {

constexpr uint32_t kCheckRows = 200;

}  // namespace

ChangeWorkload::ChangeWorkload(const SuiteContext& context, const std::vector<Setup>& setups)
    : context_(context),
      config_(context.plan.config<ChangesConfig>()),
      folder_(joinPath(context.scratchFolder, "changes")),
      converter_(startFrom<ParquetConverter>(firstOffer(ParquetConverter::kCapability), {},
                                             joinPath(context.scratchFolder, "converter"), job_)) {
  const Plan& plan = context.plan;
  makeFolders(context.scratchFolder);
  const std::optional<uint64_t> most =
      plan.scales.empty() ? std::nullopt : std::optional(static_cast<uint64_t>(plan.scales.back()));
  if (plan.data.sources.empty()) {
    if (!config_.key.empty() || !config_.tables.empty())
      throw InputError(phrase("'{}' goes with 'source' only", config_.key.empty() ? "table" : "key"));
    const uint64_t rows = context.isCheck ? kCheckRows : most.value_or(kDefaultGeneratedRows);
    rows_.emplace(stageGenerated("orders", config_.columns, rows), job_);
    if (hasCase(kFewColumns))
      wideRows_.emplace(stageGenerated("wide", config_.capture.wideColumns, rows), job_);
    fixedColumns_ = {kRegionColumn};
  } else {
    // A plan check reads the whole table too, because a key may repeat anywhere.
    rows_.emplace(stageOwn(most), job_);
    if (most > rows_->size())
      warnings_.push_back(phrase("the table has only {} rows", formatCount(rows_->size())));
  }
  takeColumnsFrom(setups);
  queries_ = userQueriesOf(config_.capture, rows_->table());
  if (!queries_.empty() && !hasCase(kWholeRows))
    throw InputError(phrase("'{}' needs the case \"{}\"", "queries", kWholeRows));
  makerFor(*rows_, plan.data.sources.empty() ? most.value_or(kDefaultGeneratedRows) : rows_->size())
      .checkSize();
  if (hasCase(kFewColumns)) makerFor(wideRows_ ? *wideRows_ : *rows_, 1).fewColumns();
  for (const double scale : plan.scales)
    scales_.push_back(std::min(static_cast<uint32_t>(scale), rows_->size()));
  scales_.push_back(rows_->size());
  scales_.erase(std::unique(scales_.begin(), scales_.end()), scales_.end());
  if (context.isCheck) scales_ = {std::min(kCheckRows, rows_->size())};
  if (queries_.empty()) return;
  // A query that DuckDB can't answer is refused before a run is recorded.
  std::array few{makerFor(*rows_, std::min(kCheckRows, rows_->size())).warmupSequence()};
  finish(few);
}

StagedTable ChangeWorkload::stageOwn(std::optional<uint64_t> mostRows) {
  const PlanData& data = context_.plan.data;
  if (config_.key.empty())
    throw InputError(phrase("the plan needs a 'key': the column that tells the table's rows apart"));
  TableSource source = config_.tables.empty() ? TableSource() : config_.tables.front();
  source.name = plainSqlName(InputFile{data.sources.front()}.stem());
  if (source.name.empty()) source.name = "rows";
  source.paths = data.sources;
  source.key = config_.key;
  Schema schema;
  schema.addFilesBeside(source.paths, warnings_);
  schema.applyTo(source);
  StagedTable table = stageUsersTable(source, {.mostRows = mostRows}, context_, warnings_);
  return table.isParquet() ? converter_->toCsv(table, warnings_) : table;
}

StagedTable ChangeWorkload::stageGenerated(const std::string& name, int columns, uint64_t rows) {
  context_.job.report(phrase("Generating {} rows of {} columns", formatCount(rows), columns));
  const std::string path = joinPath(context_.scratchFolder, name + ".jsonl");
  // The rows stand on the disk twice for a while: as JSON, and as staged CSV.
  constexpr double kBytesAValue = 35;
  checkDiskRoom(path, kBytesAValue * static_cast<double>(rows) * columns,
                phrase("{} generated rows", formatCount(rows)));
  TableSource source = generateRows(rows, columns, context_.plan.seed, path, job_);
  source.name = name;
  StagedTable table = stageTable(source, {context_.scratchFolder}, warnings_, job_);
  removeTree(path);
  return table;
}

const Column& ChangeWorkload::columnNamedBy(const Setup& setup, const std::string& key) const {
  const std::vector<Column>& columns = rows_->table().columns;
  const std::string name = setup.option(key);
  const auto found = std::ranges::find(columns, name, &Column::name);
  const bool isInWide = key != "partition_by" || !wideRows_ ||
                        std::ranges::count(wideRows_->table().columns, name, &Column::name) > 0;
  if (found != columns.end() && isInWide) return *found;
  throw InputError(
      withSuggestion(phrase("the set-up '{}' has '{}' as its '{}', which is no column of the table",
                            excerpt(setup.name), excerpt(name), key),
                     name, namesOf(columns)));
}

// All set-ups get the same changes and the same reads. So no update may touch a column that any of them
// partitions by, and those without an index or a view show what it saves.
void ChangeWorkload::takeColumnsFrom(const std::vector<Setup>& setups) {
  for (const Setup& setup : setups) {
    if (setup.has("partition_by")) fixedColumns_.push_back(columnNamedBy(setup, "partition_by").name);
    if (setup.has("cluster_by")) columnNamedBy(setup, "cluster_by");
    for (const std::string& key : withChangeKeys({})) {
      if (setup.has(key) && !isAmong(key, {"mode", "merge_every"}) && !hasCase(kWholeRows))
        throw InputError(phrase("'{}' needs the case \"{}\"", key, kWholeRows));
    }
    for (const auto& [key, chosen] : {std::pair("secondary_index", &readColumns_.searched),
                                      std::pair("materialized_view", &readColumns_.grouped)}) {
      if (!setup.has(key)) continue;
      const Column& column = columnNamedBy(setup, key);
      if (!column.nativeType.empty() || column.type.kind == ColumnType::Kind::Double)
        throw InputError(
            phrase("'{}' takes no column of doubles, lists, maps, structs or bytes, as engines disagree on "
                   "which are equal",
                   key));
      if (!chosen->empty() && *chosen != column.name)
        throw InputError(
            phrase("all set-ups get the same reads, so they must name the same column as '{}'", key));
      *chosen = column.name;
    }
  }
}

WriteSequences ChangeWorkload::stage(uint32_t rows) {
  context_.job.report(phrase("Drawing the changes to {} rows", formatCount(rows)));
  removeTree(folder_);
  const WriteSequenceMaker maker = makerFor(*rows_, rows);
  WriteSequences sequences;
  const KeyedRows& wide = wideRows_ ? *wideRows_ : *rows_;
  if (context_.plan.warmups > 0 || context_.isCheck) {
    constexpr uint32_t kMostWideWarmupRows = 10'000;
    sequences.warmups = {maker.warmupSequence()};
    if (hasCase(kFewColumns))
      sequences.warmups.push_back(makerFor(wide, std::min(rows, kMostWideWarmupRows)).warmupOfColumns());
  }
  if (!context_.isCheck) {
    sequences.measured = maker.bulk();
    if (hasCase(kWholeRows)) sequences.measured.push_back(maker.captureOfRows());
    if (hasCase(kFewColumns)) sequences.measured.push_back(makerFor(wide, rows).captureOfColumns());
    std::ranges::move(maker.scenarios(), std::back_inserter(sequences.measured));
  }

  context_.job.report(phrase("Writing the changes as Parquet files"));
  finish(sequences.warmups);
  finish(sequences.measured);
  return sequences;
}

// The changes are converted to Parquet, because parsing text would take much of each write's time.
void ChangeWorkload::finish(std::span<WriteSequence> sequences) {
  std::vector<StagedTable*> batches;
  for (WriteSequence& sequence : sequences) {
    for (Write& write : sequence.writes) {
      for (StagedTable& batch : write.batches) batches.push_back(&batch);
    }
  }
  if (!batches.empty()) converter_->toParquet(batches);
  for (WriteSequence& sequence : sequences) addAnswers(sequence);
}

void ChangeWorkload::addAnswers(WriteSequence& sequence) {
  if (sequence.use != SequenceUse::Ageing || queries_.empty()) return;
  context_.job.report(phrase("Working out the queries' answers"));
  std::vector<StagedTable> batches;
  for (const Write& write : sequence.writes) std::ranges::copy(write.batches, std::back_inserter(batches));
  std::vector<std::vector<std::string>> answers =
      converter_->answersAfter(batches, sequence.shape.key, queries_);
  for (size_t batch = 0; Write & write : sequence.writes) {
    if (write.step == kCaptureStep) write.answers = std::move(answers.at(batch));
    batch += write.batches.size();
  }
}

void ChangeWorkload::describe(RunRecord& record) const {
  std::vector<std::string> names;
  std::ranges::transform(context_.plan.data.sources, std::back_inserter(names), fileName);
  record.data = names.empty() ? "generated rows" : shortened(joined(names, ", "), 80);
  record.scaleName = kRowScale;
}

WriteSequenceMaker ChangeWorkload::makerFor(const KeyedRows& source, uint32_t rows) const {
  return {source, rows, {config_, fixedColumns_, context_.plan.seed, folder_, job_, readColumns_}};
}

bool ChangeWorkload::hasCase(const char* name) const {
  return std::ranges::count(config_.capture.cases, name) > 0;
}

}  // namespace limno
