#include "harness/plan/plan_file.h"
#include "harness/samples/rounds.h"
#include "report/verdict.h"
#include "suites/changes/maintenance.h"
#include "suites/changes/metrics.h"
#include "suites/changes/scenarios.h"
#include "suites/changes/views/write_sections.h"
#include "suites/changes/workload/user_queries.h"
#include "support/files.h"
#include "support/made_up_writes.h"

namespace limno {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> dueTasks(const SetupOptions& options, const TableAge& age) {
  const Setup setup{.options = options};
  std::vector<std::string> due;
  for (const MaintenanceTask& task : maintenanceOf(setup)) {
    if (const std::optional<bool> is = isDue(task, setup, age); is != false)
      due.push_back(std::string(task.name) + (is ? "" : "?"));
  }
  return due;
}

TEST(Maintenance, IsDueEverySoManyRoundsOrPastAThreshold) {
  const SetupOptions every{{"compact_every", "2"}, {"expire_every", "3"}, {"remove_orphans_every", "6"}};
  EXPECT_THAT(dueTasks(every, {1}), ElementsAre());
  EXPECT_THAT(dueTasks(every, {4}), ElementsAre("compact"));
  EXPECT_THAT(dueTasks(every, {6}), ElementsAre("compact", "expire", "orphans"));
  const SetupOptions past{
      {"compact_above_files", "10"}, {"cluster_by", "day"}, {"expire_above_percent", "50"}};
  EXPECT_THAT(dueTasks(past, {1, LiveFiles{6, 4, 500}, 1000}), ElementsAre());
  EXPECT_THAT(dueTasks(past, {1, LiveFiles{6, 5, 499}, 1000}), ElementsAre("cluster", "expire"));
  EXPECT_THAT(dueTasks(past, {1}), ElementsAre("cluster?", "expire?"));
}

TEST(AgeingCost, CountsEachReadByTheMixAndNothingOutsideTheRounds) {
  std::vector<Sample> samples = madeUpWrites({{"a", 1}}).samples;
  Sample maintenance = samples.front();
  maintenance.step = kMaintainStep;
  maintenance.x = 2;
  samples.push_back(withFigure(maintenance, "time", 500));
  maintenance.x = 1;
  samples.insert(samples.end(),
                 {withFigure(maintenance, "time", 7), withFigure(maintenance, kScanTime, 1000)});
  // Two rounds take 1 s each, and their scans and look-ups 5 s together.
  EXPECT_EQ(totalCostOf(samples, {}, 10).value().value, 2 + 7 + 10 * 5);
  for (const Status status : {Status::Timeout, Status::Unsupported}) {
    samples.back().status = status;
    EXPECT_FALSE(totalCostOf(samples, {}, 10));
  }
}

TEST(Readers, MustSeeACommittedStateAndNeverGoBack) {
  const ObservedRead before{.state = {5, 1}};
  const ObservedRead after{.state = {6, 2}};
  const auto judged = [&](const std::vector<ObservedRead>& reads) {
    return judgeReaders({{before}, reads}, before.state, after.state);
  };
  EXPECT_EQ(judged({before, before, after}).status, Status::Ok);
  EXPECT_THAT(judged({before, {.state = {6, 1}}, after}).detail, HasSubstr("torn read"));
  EXPECT_THAT(judged({after, before}).detail, HasSubstr("stale read"));
  EXPECT_THAT(judged({{.state = before.state, .followsCommit = true}}).detail, HasSubstr("stale read"));
  EXPECT_EQ(judged({{.error = "no such file"}}), (Judgement{Status::Failed, kUnchecked, "no such file"}));
}

TEST(UserQueries, NameTheTableByItsNameOrByTheMark) {
  const auto sqlOf = [](const std::string& script) {
    return userQueriesOf({.queries = script}, {.name = "orders", .columns = columnsOf({"id bigint"})})
        .back()
        .sql;
  };
  EXPECT_EQ(sqlOf("SELECT Orders.id, 'orders' AS orders FROM \"orders\" JOIN {table} AS b USING (id)"),
            "SELECT {table}.id, 'orders' AS orders FROM {table} JOIN {table} AS b USING (id)");
  EXPECT_THAT(inputErrorOf([&] { sqlOf("SELECT * FROM sales"); }), HasSubstr("is called orders or {table}"));
  EXPECT_THAT(inputErrorOf([&] { sqlOf("SELECT 1 FROM orders; DELETE FROM orders"); }),
              HasSubstr("cdc.queries"));
}

TEST(AgeingReport, NamesTheCheapestPolicyOfEachSystemAndWhatIsNotClear) {
  const std::map<std::string, double> costs{{"a", 30}, {"a-tidy", 20}, {"b", 20.2}};
  const Analysis once = analyze(madeUpAgeing(costs, 1));
  EXPECT_THAT(verdictOf(once),
              Contains("Over 10 rounds, with each read counted 4× a round: a-tidy cost 20 s, and the next, "
                       "b, 20.2 s; it takes three trials to rule out chance."));
  EXPECT_THAT(
      verdictOf(analyze(madeUpAgeing(costs, 3))),
      testing::IsSupersetOf(
          {HasSubstr("b, 20.2 s, which is not clearly more."),
           HasSubstr("one system, a-tidy cost 20 s, and the next, a, 30 s, which is clearly more.")}));
  EXPECT_THAT(writeSection(once, 1000, WritePart::AgeingCost).table.rows.at(0),
              ElementsAre("a-tidy", "20 s (1.0×)", "10 s", "", "10 s", "compact_every = 5", "ok"));
  EXPECT_THAT(writeSection(once, 1000, WritePart::AgeingState).table.rows.at(0), Contains("1 s → 10 s"));
}

}  // namespace
}  // namespace limno
