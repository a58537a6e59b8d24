#include <algorithm>
#include <deque>

#include "base/hash.h"
#include "base/paths.h"
#include "base/units.h"
#include "capabilities/workload_kit.h"
#include "harness/check_recorder.h"
#include "harness/hosting/attempt.h"
#include "harness/timing/turns.h"
#include "suites/sql/group_run.h"
#include "suites/sql/host.h"
#include "suites/sql/keys.h"
#include "suites/sql/load_step.h"
#include "suites/sql/metrics.h"
#include "suites/sql/query_files.h"
#include "suites/sql/query_names.h"
#include "suites/sql/query_step.h"
#include "suites/sql/query_wording.h"
#include "suites/sql/table_groups.h"
#include "suites/sql/workload.h"

namespace limno {
namespace {

// The engine must understand each query, but need not work it out.
void tryQueries(const SqlStage& stage, SqlHost& host) {
  const Setup& setup = host.setup();
  for (const SqlQuery& query : stage.queries) {
    const SqlQuery::Text* text = query.sentTo(setup.name);
    if (text == nullptr || query.draw > 1) continue;
    stage.announce(setup, query.name);
    Sample sample = timeSample(setup, stage.scale, text->file);
    attempt(sample, stage.recorder, [&] {
      host.withSettingsOf(*text, stage.recorder, [&] {
        host.query("SELECT * FROM (" + text->sql + "\n) AS tried LIMIT 0", stage.context.plan.timeout);
      });
    });
    if (sample.status == Status::Failed)
      sample.detail = withReasonsForText(sample.detail, *text, stage.tables);
    stage.recorder.add(sample);
  }
}

Properties conditionsOf(const SqlStage& stage) {
  uint64_t data = 0;
  for (const StagedTable& table : stage.tables) data = hashBytes(table.name + hashText(table.hash), data);
  const std::string scale = exactNumber(stage.scale);
  Properties conditions{{"data at " + scale, stage.tables.empty() ? "existing tables" : hashText(data)}};
  // Dialect overrides only reword a query, so they are not hashed and can be tuned between two runs.
  std::string values;
  for (const SqlQuery& query : stage.queries) {
    values = (query.draw == 1 ? "" : values) + query.values;
    conditions[fmt::format("queries {} at {}", query.name, scale)] =
        hashText(hashBytes(query.texts.begin()->second.sql + values));
  }
  return conditions;
}

Properties translationsOf(const SqlStage& stage) {
  Properties translations;
  for (const Setup& setup : sweptSetups(stage.context.plan)) {
    for (const SqlQuery& query : stage.queries) {
      if (const SqlQuery::Text* text = query.sentTo(setup.name);
          text != nullptr && text->isTranslated && query.draw == 1)
        translations[fmt::format("{}{} for {}", kTranslationFact, query.name, setup.engine)] = text->sql;
    }
  }
  return translations;
}

// This is only for the progress bar.
size_t stepsOfOneSetup(const SqlStage& stage) {
  const auto& config = stage.context.plan.config<SqlConfig>();
  const size_t passes =
      stage.trial.rounds().size() + (stage.trial.number == 1 && config.takesProfiles ? 1 : 0);
  return 2 + stage.tables.size() + passes * stage.queries.size() +
         stage.trial.measured.size() * (config.clients.size() + config.rates.size());
}

class SqlRun : public SuiteRun {
 public:
  explicit SqlRun(const SuiteContext& context)
      : context_(context),
        tableGroups_(tableGroupsOf(context.plan)),
        workload_(context, ownersOf(tableGroups_)),
        tables_(workload_.stage(scales_.front())) {
    // A weight may stay in a plan that runs only some of its queries.
    for (const auto& [query, weight] : context.plan.config<SqlConfig>().weights) {
      if (context.plan.config<SqlConfig>().only.empty())
        placeOfName(query, namesOf(workload_.queries()),
                    phrase("'weights' names '{}', which is no query", excerpt(query)));
    }
  }

  void describe(RunRecord& record) const override { workload_.describe(record); }

  std::vector<std::string> check() override {
    CheckRecorder recorder;
    recorder.warnings = workload_.takeWarnings();
    const Trial trial;
    const SqlStage stage{context_,
                         scales_.front(),
                         tables_,
                         workload_.queries(),
                         recorder,
                         trial,
                         [&](const Setup& setup, const std::string&) {
                           context_.job.report(phrase("Trying {}", setup.name));
                         }};
    LoadStep loading(stage);
    for (const TableGroup& tableGroup : tableGroups_)
      GroupRun(tableGroup, stage).measure(loading, [&](SqlHost& host, bool) { tryQueries(stage, host); });
    return recorder.warnings;
  }

  void measure(Recorder& recorder) override {
    for (size_t place = 0; place < scales_.size(); ++place) {
      if (place > 0) tables_ = workload_.stage(scales_[place]);
      for (const std::string& warning : workload_.takeWarnings()) recorder.warn(warning);
      measureScale(place, recorder);
    }
  }

 private:
  void measureScale(size_t place, Recorder& recorder) {
    const double scale = scales_[place];
    Trial trial;
    double steps = 0;
    double doneSteps = 0;
    const auto announce = [&](const Setup& setup, const std::string& step) {
      context_.job.report(scales_.size() == 1
                              ? setup.name + ": " + step
                              : phrase("Scale {}, {}: {}", formatNumber(scale), setup.name, step),
                          (static_cast<double>(place) + trial.progressAt(doneSteps++ / steps)) /
                              static_cast<double>(scales_.size()));
    };
    const SqlStage stage{context_, scale, tables_, workload_.queries(), recorder, trial, announce};
    recorder.addConditions(conditionsOf(stage));
    recorder.addEnvironment(translationsOf(stage));
    LoadStep loading(stage);
    QueryStep asking(stage);
    std::deque<GroupRun> runs;
    for (const TableGroup& tableGroup : tableGroups_) runs.emplace_back(tableGroup, stage);
    takeTurns(context_.plan, scale, runs.size(), recorder, [&](size_t group, const Trial& next) {
      trial = next;
      doneSteps = 0;
      steps = static_cast<double>((1 + tableGroups_[group].followers.size()) * stepsOfOneSetup(stage));
      runs[group].measure(loading, [&](SqlHost& host, bool hasLoaded) {
        if (loading.largestTable()) asking.setLargestTable(*loading.largestTable());
        asking.measure(host, hasLoaded);
      });
    });
    asking.sumUp();
  }

  static std::vector<Setup> ownersOf(const std::vector<TableGroup>& tableGroups) {
    std::vector<Setup> owners;
    std::ranges::transform(tableGroups, std::back_inserter(owners), &TableGroup::owner);
    return owners;
  }

  const SuiteContext& context_;
  std::vector<double> scales_ = context_.plan.scales.empty() ? std::vector{1.0} : context_.plan.scales;
  std::vector<TableGroup> tableGroups_;
  SqlWorkload workload_;
  std::vector<StagedTable> tables_;  // of the scale under way
};

void fitToPreset(Preset preset, uint64_t /*records*/, Plan& plan) {
  if (!plan.config<SqlConfig>().workload.empty() && plan.data.sources.empty())
    plan.scales = {preset == Preset::Quick ? 0.1 : 1};
}

// The plan's own entry for a table replaces the dataset's, unless it only names a key.
void addDatasetTables(const std::vector<TableSource>& declared, Plan& plan, const Job& /*job*/) {
  std::vector<TableSource>& tables = plan.config<SqlConfig>().tables;
  for (const TableSource& table : declared) {
    const auto own = std::ranges::find(tables, table.name, &TableSource::name);
    if (own == tables.end()) {
      tables.push_back(table);
      continue;
    }
    TableSource onlyKey{table.name};
    onlyKey.key = own->key;
    if (*own != onlyKey) continue;
    *own = table;
    own->key = onlyKey.key;
  }
}

std::vector<std::string> reviewedFiles(const Plan& plan) {
  const std::string& folder = plan.config<SqlConfig>().queryFolder;
  std::vector<std::string> files = folder.empty() ? std::vector<std::string>() : queryFilesIn(folder);
  for (std::string& file : files) file = joinPath(folder, file);
  return files;
}

}  // namespace

Suite sqlSuite() {
  return {.name = kSqlSuite,
          .title = [] { return phrase("SQL"); },
          .capability = SqlEngine::kCapability,
          .whyLacking = [](const std::string& engine) { return phrase("{} answers no SQL", engine); },
          .ownSetupKeys = {"layout", "prepare", "price", "tables_of"},
          .takesSqlFile = false,
          .tools = {sqlglotTool().neededIf([](const Plan& plan) {
            return std::ranges::any_of(plan.setups,
                                       [&](const Setup& setup) { return needsTranslation(plan, setup); });
          })},
          .setDefaults = [](Plan& plan) { plan.setups = {readySetup("sqlite")}; },
          .keys = sqlKeys,
          .useDatasetTables = addDatasetTables,
          .helperFor =
              [](const Plan& plan) {
                return plan.config<SqlConfig>().workload.empty() ? std::string_view()
                                                                 : WorkloadKit::kCapability;
              },
          .applyPreset = fitToPreset,
          .reviewedFiles = reviewedFiles,
          .glossary = sqlGlossary(),
          .prepare = makeRun<SqlRun>,
          .preparesInScratchFolder = true,
          .hostService = SqlHost::service};
}

}  // namespace limno
