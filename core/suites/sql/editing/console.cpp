#include "suites/sql/editing/console.h"

#include <algorithm>
#include <filesystem>

#include "base/atomic_file.h"
#include "base/temporary_folder.h"
#include "harness/check_recorder.h"
#include "harness/dataset_plans.h"
#include "search/ingest/detection.h"
#include "suites/sql/editing/expected_file.h"
#include "suites/sql/keys.h"
#include "suites/sql/load_step.h"
#include "suites/sql/profile_step.h"
#include "suites/sql/query_names.h"
#include "suites/sql/query_step.h"
#include "suites/sql/table_groups.h"
#include "suites/sql/workload.h"
#include "tables/table_files.h"
#include "tables/table_finder.h"
#include "text/strings.h"
#include "workspace/measurement_lock.h"

namespace limno {
namespace {

Plan planForConsole(const ConsoleRequest& request, const Workspace& workspace, const Job& job) {
  Plan plan = withDatasetFiles(request.plan, workspace, job);
  plan.setups = {request.setup};
  plan.setups.front().options.erase("tables_of");
  plan.matrix = {};
  plan.threads = {plan.threads.back()};
  plan.scales.resize(std::min<size_t>(plan.scales.size(), 1));
  auto& config = plan.config<SqlConfig>();
  config.only.clear();
  config.weights.clear();
  config.clients.clear();
  config.rates.clear();
  config.cache.clear();
  config.draws = 1;
  return plan;
}

// A fault in another query must not stand in the way, but the tables' definitions count.
QueryFiles filesNeededFor(const ConsoleRequest& request) {
  QueryFiles files = request.files;
  std::erase_if(files, [&](const auto& file) {
    return nameOfQueryFile(file.first).query != request.query && !definesTables(file.first, file.second);
  });
  return files;
}

// Returns what the loaded tables depend on, beside the plan.
std::string stampOfTables(const Plan& plan, const QueryFiles& files) {
  const auto& config = plan.config<SqlConfig>();
  std::string stamp;
  if (config.workload.empty() && (!plan.data.sources.empty() || !config.tables.empty())) {
    // Whole folders won't do, as queries may lie among the tables, and are saved while they are typed.
    std::vector<std::string> ignored;
    for (const TableSource& table : findTables(plan.data.sources, config.tables, ignored, {}))
      stamp += stampOfFiles(table.paths);
  }
  for (const auto& [name, sql] : files) stamp += definesTables(name, sql) ? sql : "";
  return stamp;
}

}  // namespace

class SqlConsole::LoadedEngine {
 public:
  LoadedEngine(Plan plan, std::string stamp, const Workspace& workspace,
               const std::vector<std::string>& hostCommand)
      : given_(plan),
        stamp_(std::move(stamp)),
        folder_(workspace.root()),
        plan_(std::move(plan)),
        context_{plan_, staging_, joinPath(folder_.path(), "engine"), hostCommand, job_},
        host_(context_, tableGroupsOf(plan_).front().owner) {
    plan_.config<SqlConfig>().queryFolder = joinPath(folder_.path(), "queries");
  }

  bool isLoaded() const { return isLoaded_; }
  bool serves(const Plan& plan, const std::string& stamp) const { return plan == given_ && stamp == stamp_; }

  ConsoleAnswer ask(const ConsoleRequest& request, const Job& job) {
    job_ = job;
    asked_.reset();
    recorder_.warnings.clear();
    writeQueryFolder(request);
    SqlWorkload workload(context_, {host_.setup()});
    if (isLoaded_) {
      workload.wordQueriesFor(tables_);
    } else {
      tables_ = workload.stage(stage_.scale);
      LoadStep(stage_).measure(host_, {});
      isLoaded_ = true;
    }
    const SqlQuery query = queryAtLine(workload.queries(), request);
    const SqlQuery::Text& text = *query.sentTo(host_.setup().name);
    ConsoleAnswer answer{.query = query.name,
                         .file = text.file,
                         .line = text.place.line,
                         .sql = text.sql,
                         .hasParameters = !query.values.empty()};
    try {
      fetchRows(query, answer);
      asked_ = query;
    } catch (const HostFailure& failure) {
      answer.error = withReasonsForText(failure.what(), text, tables_);
    }
    answer.warnings = workload.takeWarnings();
    std::ranges::copy(recorder_.warnings, std::back_inserter(answer.warnings));
    return answer;
  }

  Profile profile(const Job& job) {
    job_ = job;
    return asked_ && host_.engineFacts().givesProfiles ? takeProfile(stage_, host_, *asked_, true)
                                                       : Profile();
  }

 private:
  void writeQueryFolder(const ConsoleRequest& request) const {
    const std::string& folder = plan_.config<SqlConfig>().queryFolder;
    removeTree(folder);
    saveQueryFiles(folder, {}, filesNeededFor(request));
    const std::string& own = request.plan.config<SqlConfig>().queryFolder;
    for (const auto& [file, sql] : own.empty() ? QueryFiles() : filesNeededFor(request)) {
      for (const std::string& query : queryNamesIn(file, sql)) {
        if (pathExists(expectedPathOf(own, query)))
          std::filesystem::copy_file(expectedPathOf(own, query), expectedPathOf(folder, query),
                                     std::filesystem::copy_options::skip_existing);
      }
    }
  }

  SqlQuery queryAtLine(const std::vector<SqlQuery>& queries, const ConsoleRequest& request) const {
    const SqlQuery* found = nullptr;
    for (const SqlQuery& query : queries) {
      const SqlQuery::Text* text = query.sentTo(host_.setup().name);
      if (text == nullptr || nameOfQueryFile(text->file).query != request.query) continue;
      const std::string_view lead =
          std::string_view(text->sql).substr(0, text->sql.find_first_not_of(" \t\r\n"));
      if (found == nullptr || text->place.line + countLineEnds(lead) <= request.line) found = &query;
    }
    if (found == nullptr) throw InputError(phrase("the query has no file for {}", host_.setup().engine));
    return *found;
  }

  void fetchRows(const SqlQuery& query, ConsoleAnswer& answer) {
    const SqlQuery::Text& text = *query.sentTo(host_.setup().name);
    job_.report(phrase("Waiting for the answer"));
    host_.withSettingsOf(text, recorder_, [&] {
      auto [cost, saved] = host_.measure(text.sql, plan_.timeout, false);
      answer.seconds = cost.seconds;
      answer.rowCount = std::exchange(saved.rows, std::min(saved.rows, ConsoleAnswer::kMostRows));
      answer.rows = saved.readRows();
    });
    if (!query.expected || answer.rowCount > ConsoleAnswer::kMostRows) return;
    Validator validator = validatorFor(query, plan_, tables_);
    answer.judgement = validator.judgementOf(validator.add(host_.setup(), text.sql, answer.rows));
  }

  Plan given_;
  std::string stamp_;
  TemporaryFolder folder_;
  // The tables are staged apart from those of the runs, which may remove theirs at any time.
  Workspace staging_{folder_.path()};
  Plan plan_;
  Job job_;  // of the call under way
  SuiteContext context_;
  std::vector<StagedTable> tables_;
  std::vector<SqlQuery> noQueries_;
  CheckRecorder recorder_;
  Trial trial_;
  SqlStage stage_{context_,
                  plan_.scales.empty() ? 1 : plan_.scales.front(),
                  tables_,
                  noQueries_,
                  recorder_,
                  trial_,
                  [this](const Setup&, const std::string& step) { job_.report(step); }};
  SqlHost host_;
  bool isLoaded_ = false;
  std::optional<SqlQuery> asked_;
};

SqlConsole::SqlConsole(Workspace workspace, std::vector<std::string> hostCommand)
    : workspace_(std::move(workspace)), hostCommand_(std::move(hostCommand)) {}

SqlConsole::~SqlConsole() = default;

ConsoleAnswer SqlConsole::ask(const ConsoleRequest& request, const Job& job) {
  // This names a fault by the user's own file, and before any table is loaded.
  for (const auto& [name, sql] : filesNeededFor(request)) checkQueryFile(name, sql);
  const Plan plan = planForConsole(request, workspace_, job);
  const std::string stamp = stampOfTables(plan, request.files);
  MeasurementLock lock(workspace_);
  lock.acquire(job);
  if (engine_ && !engine_->serves(plan, stamp)) stop();
  if (!engine_) engine_ = std::make_unique<LoadedEngine>(plan, stamp, workspace_, hostCommand_);
  try {
    return engine_->ask(request, job);
  } catch (const InputError&) {
    if (!engine_->isLoaded()) stop();
    throw;
  } catch (const std::exception&) {
    // After Cancel, the engine would go on with the query.
    stop();
    throw;
  }
}

Profile SqlConsole::profile(const Job& job) {
  MeasurementLock lock(workspace_);
  lock.acquire(job);
  try {
    return engine_ ? engine_->profile(job) : Profile();
  } catch (const std::exception&) {
    stop();
    throw;
  }
}

void SqlConsole::stop() {
  engine_.reset();
}

}  // namespace limno
