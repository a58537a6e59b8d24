#include "suites/sql/workload.h"

#include <algorithm>

#include "base/error.h"
#include "base/paths.h"
#include "base/units.h"
#include "capabilities/sql_engine.h"
#include "capabilities/users_tables.h"
#include "capabilities/workload_kit.h"
#include "harness/driver.h"
#include "harness/plan/setup_options.h"
#include "suites/sql/layout_check.h"
#include "suites/sql/metrics.h"
#include "suites/sql/own_tables.h"
#include "suites/sql/query_wording.h"
#include "tables/staging/staging.h"
#include "tables/table_files.h"
#include "tables/table_finder.h"
#include "text/strings.h"

namespace limno {
namespace {

constexpr double kCheckScale = 0.01;
constexpr uint64_t kCheckRows = 100;

TableSource asGeneratorWrites(TableSource table, std::vector<std::string> paths) {
  table.paths = std::move(paths);
  table.header = false;
  table.separator = "|";
  table.quotes = false;
  table.escape = "none";
  table.skipFirst = 0;
  table.skipLast = 0;
  table.nulls = {""};
  table.decimalMark = ".";
  table.dateOrder = "ymd";
  return table;
}

bool lacksParquet(const Setup& setup) {
  const auto loadsParquet = sqlHabitsOf(setup).loadsParquet;
  return !hasExistingTables(setup) && (loadsParquet == nullptr || !loadsParquet(setup));
}

bool drawsFromColumns(const Plan& plan) {
  return std::ranges::any_of(plan.config<SqlConfig>().parameters,
                             [](const QueryParameter& one) { return !one.table.empty(); });
}

// Spark's and DuckDB's clients share their settings, so each would run under the others'.
void checkFitForClients(const std::vector<SqlQuery>& queries) {
  for (const SqlQuery& query : queries) {
    for (const auto& [setup, text] : query.sent) {
      if (!text.settings.empty())
        throw InputError(text.place, phrase("concurrent clients take no statement such as '{}' beside a "
                                            "query; move it to the set-up's keys",
                                            excerpt(text.settings.front().sql)));
    }
  }
}

}  // namespace

SqlWorkload::SqlWorkload(const SuiteContext& context, const std::vector<Setup>& setups)
    : context_(context),
      plan_(context.plan),
      ready_(readyWorkload(plan_.config<SqlConfig>().workload)),
      kitFolder_(joinPath(context.scratchFolder, "workload")),
      loads_(!std::ranges::all_of(setups, hasExistingTables)),
      needsCsv_(std::ranges::any_of(setups, lacksParquet) || drawsFromColumns(plan_)) {
  const auto& config = plan_.config<SqlConfig>();
  if (ready_ != nullptr && loads_ && plan_.data.sources.empty()) {
    // The generated text and its staged copy stand on the disk together.
    constexpr double kBytesAScale = 2.5e9;
    const double largest = plan_.scales.empty() ? 1 : plan_.scales.back();
    checkDiskRoom(context.workspace.root(), kBytesAScale * largest,
                  phrase("'{}' at scale {}", ready_->name, exactNumber(largest)));
  }
  if (ready_ != nullptr) {
    makeFolders(kitFolder_);
    workloadKit()->describe(config.workload, kitFolder_, context.job.quiet());
  } else if (loads_ && plan_.data.sources.empty() && config.tables.empty()) {
    throw InputError(
        phrase("the plan has no tables: give it a 'source', a [[table]] or a 'workload', or each set-up "
               "existing tables"));
  }
  Schema schema = schemaBeside(ready_ != nullptr ? std::vector{kitFolder_} : plan_.data.sources,
                               config.tables, warnings_);
  const std::vector<std::string> workloadTables = schema.tableNames();
  readQueries(setups, schema);
  if (readsDatFiles()) {
    for (const std::string& name : workloadTables) schema.applyTo(tables_.emplace_back(TableSource{name}));
  } else if (loads_) {
    tables_ = findOwnTables(plan_.data.sources, config.tables, schema, warnings_, context.job);
  }
  if (std::ranges::any_of(sweptSetups(plan_),
                          [&](const Setup& setup) { return needsTranslation(plan_, setup); }))
    checkTranslatorIsInstalled();
}

void SqlWorkload::readQueries(const std::vector<Setup>& setups, Schema& schema) {
  const auto& config = plan_.config<SqlConfig>();
  QueryFolders folders;
  if (ready_ != nullptr) folders.paths.push_back(joinPath(kitFolder_, "queries"));
  if (!config.queryFolder.empty()) folders.paths.push_back(config.queryFolder);
  if (folders.paths.empty())
    throw InputError(phrase("the plan has no queries: name their 'folder' under [queries]"));
  for (const Driver& driver : drivers()) {
    if (driver.offer(SqlEngine::kCapability) != nullptr) folders.dialects.emplace_back(driver.name);
  }
  for (const Setup& setup : setups) {
    for (const std::string& name : {setup.engine, dialectOf(setup)}) {
      if (std::ranges::count(folders.dialects, name) == 0) folders.dialects.push_back(name);
    }
  }
  for (const std::vector<Setup>& named : {plan_.setups, setups}) {
    for (const Setup& setup : named) {
      if (std::ranges::count(folders.dialects, setup.name) == 0) folders.dialects.push_back(setup.name);
    }
  }
  // Queries for one engine alone are in its dialect.
  const std::string first = dialectOf(plan_.setups.front());
  const bool hasOneEngine = std::ranges::count(plan_.setups, first, dialectOf) == std::ssize(plan_.setups);
  folders.quoting = quotingOfDialect(config.dialect.empty() && hasOneEngine ? first : config.dialect)
                        .value_or(folders.quoting);
  queries_ = chosenQueries(readQueryFolders(folders, schema, warnings_), config.only);
  markParameters(queries_, plan_);
  for (size_t place = 0; place < queries_.size(); ++place) {
    const SqlQuery::Text* text = queries_[place].textFor("");
    if (!queries_[place].expected && text != nullptr && text->place.file.starts_with(kitFolder_))
      unchangedQueries_.push_back(place);
  }
}

std::vector<StagedTable> SqlWorkload::stage(double scale) {
  const StagingOptions options{.mostRows = context_.isCheck ? std::optional(kCheckRows) : std::nullopt,
                               .needsCsv = needsCsv_};
  std::vector<StagedTable> staged;
  if (loads_ && readsDatFiles()) {
    staged = stageDatFiles(scale, options);
  } else {
    for (const TableSource& table : loads_ ? tables_ : std::vector<TableSource>())
      staged.push_back(stageUsersTable(table, options, context_, warnings_));
  }
  for (StagedTable& table : staged) {
    if (!plan_.config<SqlConfig>().usesKeys) table.setKeys({}, {});
  }
  for (const Setup& setup : sweptSetups(plan_)) checkLayouts(setup, staged);
  wordQueriesFor(staged);
  return staged;
}

void SqlWorkload::wordQueriesFor(const std::vector<StagedTable>& staged) {
  wordQueries(queries_, plan_, staged, warnings_, context_.job);
  if (plan_.config<SqlConfig>().hasConcurrency()) checkFitForClients(queries_);
  drawnQueries_ = withValuesDrawn(queries_, plan_, staged, context_.job);
}

std::vector<StagedTable> SqlWorkload::stageDatFiles(double scale, StagingOptions options) {
  const Job job = context_.job.quiet();
  options.folder = joinPath(context_.scratchFolder, "tables");
  removeTree(options.folder);
  makeFolders(options.folder);
  const ScratchFolder generated(joinPath(kitFolder_, "tables"));
  std::vector<std::string> sources = plan_.data.sources;
  if (sources.empty()) {
    context_.job.report(phrase("Generating the data at scale {}", exactNumber(scale)));
    const ScratchFolder answers(joinPath(kitFolder_, "answers"));
    workloadKit()->generate(plan_.config<SqlConfig>().workload, context_.isCheck ? kCheckScale : scale,
                            kitFolder_, job);
    takePublishedAnswers(answers.path());
    sources = {generated.path()};
  }
  std::vector<StagedTable> staged;
  for (const TableSource& table : tables_) {
    context_.job.report(phrase("Reading the table {}", table.name));
    // dsdgen writes Latin-1, which is no news to the user.
    std::vector<std::string> notes;
    staged.push_back(
        stageTable(asGeneratorWrites(table, dsdgenFilesOf(table.name, sources)), options, notes, job));
  }
  return staged;
}

// Only generated data gets these, as the TPC's generators differ in the texts that they make up.
void SqlWorkload::takePublishedAnswers(const std::string& folder) {
  for (const size_t place : unchangedQueries_) {
    SqlQuery& query = queries_[place];
    const std::string path = joinPath(folder, query.name + std::string(kExpectedEnding));
    query.expected = pathExists(path) ? std::optional(readExpectedResult(path, warnings_)) : std::nullopt;
  }
}

void SqlWorkload::describe(RunRecord& record) const {
  const auto& config = plan_.config<SqlConfig>();
  std::vector<std::string> names;
  std::ranges::transform(plan_.data.sources, std::back_inserter(names), fileName);
  if (names.empty()) names = namesOf(tables_);
  if (!plan_.data.dataset.empty()) names = {plan_.data.dataset};
  record.data = loads_ ? shortened(joined(names, ", "), 80) : "existing tables";
  record.scaleName = kOwnTables;
  record.conditions = {{"tolerance", exactNumber(config.tolerance)},
                       {"cache", config.isCold() ? "cold" : "warm"}};
  if (ready_ == nullptr) return;
  record.data = fmt::format("derived from {}", ready_->benchmark);
  if (!plan_.scales.empty() || (loads_ && plan_.data.sources.empty())) record.scaleName = ready_->name;
  record.conditions["workload"] = ready_->name;
  record.environment[fmt::format("version of {}", ready_->generator)] =
      workloadKit()->version(config.workload);
}

}  // namespace limno
