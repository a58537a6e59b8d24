#include "drivers/real/real_stream.h"
#include "report/ranking.h"
#include "report/verdict.h"
#include "suites/stream/metrics.h"

namespace limno {
namespace {

using testing::AllOf;
using testing::HasSubstr;

struct RecoveryCase {
  const char* name;
  const char* plan;
  std::vector<const char*> metrics;  // that it must have, beside those of every recovery
};

void PrintTo(const RecoveryCase& recovery, std::ostream* out) {
  *out << recovery.name;
}

class RealRecovery : public RealStream, public testing::WithParamInterface<RecoveryCase> {};

// The stream is too short for most jobs to catch up in time, but each must still end with the right table.
TEST_P(RealRecovery, LosesAndDoublesNothing) {
  const RecordedRun result =
      run(tinyPlan +
          "rate = 200\nduration = 5\nbatch_window = 0.5\ncheckpoint_interval = 2\nevents.update = 30\n"
          "events.hot_keys = 1\nevents.hot_rate = 50\nqueries = {every = 2, only = 'q1'}\n" +
          GetParam().plan);
  ASSERT_EQ(result.record.status, "ok") << detailsOf(result) << result.record.error;
  for (const std::string& setup : setupsOf(analyze(result))) {
    EXPECT_GT(figureOf(result, setup, kTableRows), 500) << setup;
    EXPECT_GT(figureOf(result, setup, kFirstCommit), 0) << setup;
    for (const char* metric : GetParam().metrics) EXPECT_GT(figureOf(result, setup, metric), 0) << metric;
  }
}

INSTANTIATE_TEST_SUITE_P(
    Each, RealRecovery,
    testing::Values(
        RecoveryCase{"direct",
                     "events.source = 'postgres'\nfailures.kill_job = 3\nsetup = ["
                     "{name = 'exact', engine = 'duckdb', capture = 'direct'},"
                     "{name = 'replays', engine = 'duckdb', capture = 'direct', guarantee = 'at-least-once'},"
                     "{engine = 'clickhouse', capture = 'direct'}]",
                     {kSourceTime, kCaptureTime, kSlotLag, kCheckpointTime}},
        RecoveryCase{
            "debezium",
            "events.source = 'postgres'\nfailures = {kill_job = 2, restart_broker = 3}\nengines = 'duckdb'",
            {kSourceTime, kCaptureTime, kSlotLag, kCaptureMemory}},
        RecoveryCase{"broker", "failures.restart_broker = 2\nengines = 'flink'"},
        RecoveryCase{"flink",
                     "failures.kill_job = 3\nengines = 'flink'\n"
                     "setup = {name = 'replays', engine = 'flink', guarantee = 'at-least-once'}"},
        RecoveryCase{"spark", "failures.kill_job = 3\nengines = 'spark-postgres'"},
        RecoveryCase{
            "spark-iceberg",
            "failures.kill_job = 4\nsetup = {engine = 'spark', format = 'iceberg', compact_every = 1, "
            "expire_every = 1}",
            {"compaction", "expiry"}},
        RecoveryCase{"flink-paimon", "failures.kill_job = 3\nengines = 'flink-paimon'", {kCheckpointTime}},
        RecoveryCase{
            "flink-iceberg",
            "failures.kill_job = 3\nsetup = {engine = 'flink', format = 'iceberg', expire_every = 2}",
            {kCheckpointTime, "expiry"}}));

TEST_F(RealStream, ATableWithTooManyFilesIsClusteredAndStaysRight) {
  const RecordedRun result =
      run(tinyPlan +
          "rate = 100\nduration = 10\nbatch_window = 0.2\nqueries.every = 0\n"
          "setup = {name = 'lake', engine = 'spark', format = 'iceberg', compact_above_files = 1, "
          "cluster_by = 'lo_orderkey'}");
  ASSERT_EQ(result.record.status, "ok") << detailsOf(result) << result.record.error;
  EXPECT_GT(figureOf(result, "lake", "compaction"), 0);
}

TEST_F(RealStream, AJobThatLosesOrDoublesABatchAtItsRestartIsCaught) {
  const auto resumingAt = [&](const std::string& name, const std::string& offset) {
    return exampleWith(name,
                       fmt::format("return [(p, offset and {}) for p, offset in real(database)]", offset),
                       "next_offsets(database)");
  };
  const RecordedRun result =
      run(tinyPlan +
          "rate = 100\nduration = 4\nbatch_window = 0.2\nevents = {update = 0, cancel = 0, items = 1}\n"
          "broker.partitions = 1\nqueries.every = 0\nfailures.kill_job = 2\n" +
          resumingAt("right", "offset") + resumingAt("loses", "offset + 2") +
          resumingAt("doubles", "offset - 20"));
  EXPECT_THAT(stepsOf(result, "right"), testing::Each(testing::EndsWith(" ok")));
  EXPECT_THAT(problemsOf(analyze(result)),
              testing::IsSupersetOf({AllOf(HasSubstr("loses"), HasSubstr("lost: 2, doubled: 0")),
                                     AllOf(HasSubstr("doubles"), HasSubstr("lost: 0, doubled: 20"))}));
}

TEST_F(RealStream, AJobThatSkipsQueriesAlongWithEventsStillHasItsTableChecked) {
  const std::string startsAtTheEnd =
      "return [(p, offset and (time.sleep(1) or -1)) for p, offset in real(database)]";
  const RecordedRun result = run(tinyPlan +
                                 "rate = 100\nduration = 5\nbatch_window = 0.2\nfailures.kill_job = 1\n"
                                 "queries = {every = 0.3, only = 'q1'}\n" +
                                 exampleWith("skips", startsAtTheEnd, "next_offsets(database)"));
  EXPECT_THAT(stepsOf(result, "skips"), testing::Contains("stream wrong")) << detailsOf(result);
  EXPECT_GT(figureOf(result, "skips", kLostRows), 100);
}

TEST_F(RealStream, ASetUpThatCannotTakeThePlansRouteIsBadInput) {
  const std::string captured = tinyPlan + "events.source = 'postgres'\n";
  for (const auto& one : std::vector<std::pair<std::string, std::string>>{
           {tinyPlan + "setup = {engine = 'duckdb', capture = 'direct'}", "needs source = \"postgres\""},
           {captured + "setup = {engine = 'flink', capture = 'direct'}", "reads only Kafka"},
           {captured + "failures.restart_broker = 5\nsetup = {engine = 'duckdb', capture = 'direct'}",
            "has no broker"},
           {tinyPlan + "setup = {engine = 'clickhouse', guarantee = 'exactly-once'}",
            "only guarantee is at-least-once"},
           {tinyPlan + "setup = {engine = 'duckdb', compact_every = 5}", "compact_every"}})
    EXPECT_THAT(inputErrorOf([&] { run(one.first); }), HasSubstr(one.second));
}

}  // namespace
}  // namespace limno
