#include <algorithm>

#include "base/error.h"
#include "base/hash.h"
#include "base/random.h"
#include "base/units.h"
#include "suites/hosting/attempt.h"
#include "suites/sql/host.h"
#include "suites/sql/lineup.h"
#include "suites/sql/load_step.h"
#include "suites/sql/query_step.h"
#include "suites/sql/workload.h"
#include "suites/trial_recorder.h"

namespace limno {
namespace {

using UseTables = std::function<void(const Setup&, HostedSql&)>;

// Followers work while the owner holds the tables, and is idle.
void loadFor(const Team& team, const SqlStage& stage, LoadStep& loading, const UseTables& use) {
  HostedSql owner(stage.context, team.owner, stage.tables);
  const std::optional<TableLoads> loads = loading.measure(team.owner, owner, {});
  if (loads) use(team.owner, owner);
  for (const Setup& follower : team.followers) {
    Sample step = timeSample(follower, stage.scale, kLoadStep);
    Setup joined;
    if (!loads || !attempt(step, stage.recorder,
                           [&] { joined = joinedTo(follower, team.owner, owner.withTables().place); })) {
      step.take({Status::Failed, kUnchecked,
                 phrase("its tables are those of {}, which could not load them", team.owner.name)});
      stage.recorder.add(step);
      continue;
    }
    HostedSql hosted(stage.context, joined, stage.tables);
    if (loading.measure(joined, hosted, *loads)) use(joined, hosted);
  }
}

// The engine must understand each query, but need not work it out.
void tryQueries(const SqlStage& stage, const Setup& setup, HostedSql& hosted) {
  for (const SqlQuery& query : stage.queries) {
    const SqlQuery::Text* text = query.textFor(setup.engine);
    if (text == nullptr) continue;
    stage.announce(setup, query.name);
    Sample sample = timeSample(setup, stage.scale, text->file);
    attempt(sample, stage.recorder, [&] {
      hosted.query("SELECT * FROM (" + text->sql + "\n) AS tried LIMIT 0", stage.context.plan.timeout);
    });
    stage.recorder.add(sample);
  }
}

Properties conditionsOf(const SqlStage& stage) {
  uint64_t data = 0;
  for (const StagedTable& table : stage.tables) data = hashBytes(table.name + hashText(table.hash), data);
  const std::string scale = exactNumber(stage.scale);
  Properties conditions{{"data at " + scale, stage.tables.empty() ? "existing tables" : hashText(data)}};
  // An override only says the same in other words, so one can be tuned between two runs.
  for (const SqlQuery& query : stage.queries)
    conditions[fmt::format("queries {} at {}", query.name, scale)] =
        hashText(hashBytes(query.texts.begin()->second.sql));
  return conditions;
}

class SqlRun : public SuiteRun {
 public:
  explicit SqlRun(const SuiteContext& context)
      : context_(context),
        teams_(teamsOf(context.plan)),
        workload_(context, ownersOf(teams_)),
        tables_(workload_.stage(scales_.front())) {}

  void describe(RunRecord& record) const override { workload_.describe(record); }

  std::vector<std::string> tryOut() override {
    TrialRecorder recorder;
    recorder.warnings = workload_.takeWarnings();
    const SqlStage stage{context_,
                         scales_.front(),
                         tables_,
                         workload_.queries(),
                         recorder,
                         [&](const Setup& setup, const std::string&) {
                           context_.job.report(phrase("Trying {}", setup.name));
                         }};
    LoadStep loading(stage);
    for (const Team& team : teams_) {
      loadFor(team, stage, loading,
              [&](const Setup& setup, HostedSql& hosted) { tryQueries(stage, setup, hosted); });
    }
    return recorder.warnings;
  }

  void measure(Recorder& recorder) override {
    Random random(context_.plan.seed, "set-up order");
    const double allSteps = countSteps();
    double doneSteps = 0;
    for (const double scale : scales_) {
      if (scale != scales_.front()) tables_ = workload_.stage(scale);
      for (const std::string& warning : workload_.takeWarnings()) recorder.warn(warning);
      const auto announce = [&](const Setup& setup, const std::string& step) {
        context_.job.report(scales_.size() == 1
                                ? setup.name + ": " + step
                                : phrase("Scale {}, {}: {}", formatNumber(scale), setup.name, step),
                            doneSteps++ / allSteps);
      };
      const SqlStage stage{context_, scale, tables_, workload_.queries(), recorder, announce};
      recorder.addConditions(conditionsOf(stage));
      LoadStep loading(stage);
      QueryStep asking(stage);
      random.shuffleFront(teams_, teams_.size());
      for (const Team& team : teams_)
        loadFor(team, stage, loading, [&](const Setup& setup, HostedSql& hosted) {
          if (loading.largestTable()) asking.setLargestTable(*loading.largestTable());
          asking.measure(setup, hosted);
        });
      asking.sumUp();
    }
  }

 private:
  static std::vector<Setup> ownersOf(const std::vector<Team>& teams) {
    std::vector<Setup> owners;
    std::ranges::transform(teams, std::back_inserter(owners), &Team::owner);
    return owners;
  }

  double countSteps() const {
    const size_t each = 2 + tables_.size() + roundsOf(context_.plan).size() * workload_.queries().size();
    return static_cast<double>(scales_.size() * sweptSetups(context_.plan).size() * each);
  }

  const SuiteContext& context_;
  std::vector<double> scales_ = context_.plan.scales.empty() ? std::vector{1.0} : context_.plan.scales;
  std::vector<Team> teams_;
  SqlWorkload workload_;
  std::vector<StagedTable> tables_;  // of the scale under way
};

}  // namespace

Suite sqlSuite() {
  return {kSqlSuite,
          [](const SuiteContext& context) -> std::unique_ptr<SuiteRun> {
            return std::make_unique<SqlRun>(context);
          },
          makeSqlService, true};
}

}  // namespace limno
