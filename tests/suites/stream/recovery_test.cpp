#include <gmock/gmock.h>

#include <fstream>

#include "report/verdict.h"
#include "suites/stream/capture/capture_log.h"
#include "suites/stream/capture/report_file.h"
#include "suites/stream/metrics.h"
#include "suites/stream/recovery/recovery_meter.h"
#include "suites/stream/views/recovery_views.h"
#include "suites/stream/views/stream_charts.h"
#include "support/made_up_streams.h"
#include "support/runs.h"
#include "text/strings.h"

namespace limno {
namespace {

using testing::ElementsAre;
using testing::Pair;

// At ten events a second for a minute, the job is killed at 20 s. Each commit has its second, its newest
// event and the oldest that is still awaited.
std::map<std::string, double> recoveryAfter(const std::vector<std::array<uint64_t, 3>>& commits) {
  RecoveryMeter meter({}, {0, 10, 60}, true);
  meter.addFailure({kJobFailure, 20, microsOf(20)});
  for (const auto& [second, newest, awaited] : commits)
    meter.addCommit({microsOf(static_cast<double>(second)), newest, awaited}, 1.5);
  std::map<std::string, double> figures;
  for (const Sample& sample : meter.totals()) figures[sample.metric] = sample.value.value();
  return figures;
}

TEST(RecoveryMeter, TimesTheFirstNewCommitAndTheEndOfTheBacklog) {
  EXPECT_THAT(recoveryAfter({{21, 199, 200}, {26, 220, 221}, {29, 280, 281}, {30, 290, 291}}),
              ElementsAre(Pair(kCatchUp, 9), Pair(kCaughtUp, 1), Pair(kFirstCommit, 6)));
}

TEST(RecoveryMeter, GivesNoCreditForCatchingUpAfterTheLastEvent) {
  EXPECT_THAT(recoveryAfter({{50, 300, 301}, {61, 599, 600}}),
              ElementsAre(Pair(kCaughtUp, 0), Pair(kFirstCommit, 30)));
}

TEST(RecoveryReport, StatesAndMarksTheFailureAndTheRecovery) {
  const Analysis run = analyze(madeUpRecovery());
  const StreamFigures figures(run);
  EXPECT_THAT(verdictOf(run),
              testing::Contains(
                  "After its job is killed at 10 s, steady commits again in 4 s and has caught up in 6 s."));
  EXPECT_THAT(recoveryTable(figures, figures.measured()).rows,
              ElementsAre(ElementsAre("steady", "exactly once", "Job killed at 10 s", "4 s", "6 s", "0", "0",
                                      "", "")));
  const Chart chart = timelineChart(figures, figures.measured(), Timeline::Backlog);
  ASSERT_THAT(namesOf(chart.series), ElementsAre("steady", "Job killed", "Caught up"));
  EXPECT_EQ(chart.series[1].points.front().x, 10);
  EXPECT_EQ(chart.series[2].points.front().x, 17);
}

TEST(CaptureLog, KeepsTheFirstReadingOfEachEventUntilItIsCommitted) {
  CaptureLog log;
  log.add({.time = 50, .firstEvent = 0, .commitTimes = {10, 11}});
  log.add({.time = 60, .firstEvent = 1, .commitTimes = {11, 12}});
  log.add({.time = 70, .firstEvent = 0, .commitTimes = {10}});
  EXPECT_THAT(log.find(1), testing::Optional(testing::FieldsAre(11, 50)));
  EXPECT_THAT(log.find(2), testing::Optional(testing::FieldsAre(12, 60)));
  EXPECT_FALSE(log.find(3));
  log.forgetBefore(2);
  EXPECT_FALSE(log.find(0));
  EXPECT_TRUE(log.find(2));
}

TEST(ReportFile, GivesOnlyWholeLines) {
  const TempFolder folder;
  ReportFile reports(folder.write("reports", "one\ntw"));
  EXPECT_EQ(reports.receive(0), "one");
  EXPECT_EQ(reports.receive(0), std::nullopt);
  std::ofstream(folder.path("reports"), std::ios::app) << "o\n";
  EXPECT_EQ(reports.receive(0), "two");
}

TEST(ReportFile, DropsOnlyTheLineThatAKillHasTorn) {
  const TempFolder folder;
  ReportFile reports(folder.write("reports", "one\ntw"));
  reports.dropUnfinishedReport();
  std::ofstream(folder.path("reports"), std::ios::app) << "three\n";
  EXPECT_EQ(reports.receive(0), "one");
  EXPECT_EQ(reports.receive(0), "three");
}

}  // namespace
}  // namespace limno
