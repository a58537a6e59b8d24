#include "capabilities/sql_engine.h"
#include "drivers/real/real_changes.h"
#include "drivers/real/sql_servers.h"
#include "harness/driver.h"
#include "report/verdict.h"
#include "tables/sql_names.h"

namespace limno {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

// These run the changes suite on systems that need no JVM.
class LightChanges : public RealChanges {
 protected:
  RecordedRun runEverything(const std::string& setupKeys) {
    writeOrders();
    return run(
        "suite = 'changes'\nwarmups = 0\nrepetitions = 1\nupdates = 50\ndeletes = 10\nsource = "
        "'orders.csv'\nkey = ['id', 'shop']\n"
        "cdc = {rounds = 4, changed = 50, hot_changes = 5, queries = 'SELECT paid, count(*), max(day) FROM "
        "orders GROUP BY paid; SELECT * FROM orders WHERE id < 3'}\n"
        "scenarios = {readers = 2, writers = 2, rounds = 2, time_travel = true, schema_change = true, kill = "
        "true}\n"
        "[[setup]]\nname = 'it'\ncompact_every = 2\nexpire_every = 2\nremove_orphans_every = "
        "4\nsecondary_index = 'day'\n"
        "materialized_view = 'note'\nrefresh_every = 2\n" +
        setupKeys);
  }

  // Whether a kill comes in time for so small a write is a matter of luck.
  static std::set<std::string> lackingIn(const RecordedRun& run) {
    std::set<std::string> steps = stepsWith(run, Status::Unsupported);
    std::erase_if(steps, [](const std::string& step) { return step.starts_with(kKillStep); });
    return steps;
  }

  RecordedRun runOnPostgres(const std::string& sql, const std::string& keys,
                            const std::string& setupKeys = {}) {
    folder.write("own.sql", sql);
    return run("suite = 'changes'\nwarmups = 0\nrepetitions = 1\nscales = 500\nupdates = []\ndeletes = []\n" +
               keys + "\n[[setup]]\nengine = 'postgres'\nsql = 'own.sql'\n" + setupKeys);
  }
};

struct LightSystem {
  std::string setup;
  std::set<std::string> lacking;
};

std::ostream& operator<<(std::ostream& out, const LightSystem& system) {
  return out << system.setup;
}

class LightChangesOf : public LightChanges, public testing::WithParamInterface<LightSystem> {};

TEST_P(LightChangesOf, LeaveEveryStateRightAndNameWhatTheSystemLacks) {
  const RecordedRun result = runEverything("engine = '" + GetParam().setup + "'");
  EXPECT_EQ(result.record.status, "ok") << detailsOf(result);
  EXPECT_EQ(lackingIn(result), GetParam().lacking);
  EXPECT_THAT(stepsWith(result, Status::Ok),
              testing::IsSupersetOf({"cdc rows", "readers write", "writers write"}));
  EXPECT_THAT(valuesOf(result, kCaptureStep, kPlanningTime),
              AllOf(testing::SizeIs(5), testing::Each(testing::Gt(0))));
  EXPECT_THAT(valuesOf(result, kAgeingStep, kTotalCost), ElementsAre()) << "each lacks a part of this policy";
}

INSTANTIATE_TEST_SUITE_P(
    , LightChangesOf,
    testing::Values(LightSystem{"deltalake", {"build index", "build view", "schema rename"}},
                    LightSystem{"lance", {"build view"}},
                    LightSystem{"duckdb-ducklake", {"build index", "build view"}},
                    LightSystem{
                        "duckdb-iceberg",
                        {"build index", "build view", "compact rows", "compact columns", "readers compact",
                         "maintain compact", "maintain expire", "maintain orphans"}},
                    LightSystem{"clickhouse", {"maintain expire", "maintain orphans", "travel read"}},
                    LightSystem{"postgres", {"maintain orphans", "travel read"}},
                    LightSystem{"postgres-deferred",
                                {"build view", "cdc columns", "compact columns", "maintain orphans",
                                 "schema add", "schema rename", "travel read"}}),
    [](const auto& one) { return asciiSqlName(one.param.setup); });

#ifdef __linux__
TEST_F(LightChanges, MariaDbJoinsByItsDialectFile) {
  const std::unique_ptr<SqlServer> server = startMariaDb();
  const std::string plan =
      "suite = 'changes'\nwarmups = 0\nrepetitions = 1\nscales = 300\nupdates = 50\ndeletes = 10\n"
      "cdc = {rounds = 3, changed = 20, hot_changes = 5, wide_columns = 12}\nscenarios = {readers = 1, "
      "writers = 2, rounds = 2, schema_change = true}\n";
  const RecordedRun result = run(
      plan + "[[setup]]\nname = 'plain'\nsecondary_index = 'created'\ncompact_every = 2\n" + server->keys() +
      "\n[[setup]]\nname = 'deferred'\nmode = 'deferred'\nmerge_every = 2\n" + server->keys());
  EXPECT_EQ(result.record.status, "ok") << detailsOf(result);
  EXPECT_THAT(stepsWith(result, Status::Ok),
              testing::IsSupersetOf({"cdc columns", "build index", "writers write", "schema rename"}));
}

TEST_F(LightChanges, SnowflakesEmulatorTakesADeferredMerge) {
  const std::unique_ptr<SqlServer> server = startSnowflakeEmulator();
  const RecordedRun result =
      run("suite = 'changes'\nwarmups = 0\nrepetitions = 1\nscales = 100\nupdates = []\ndeletes = []\n"
          "cdc = {cases = 'rows', rounds = 3, changed = 20, hot_changes = 5}\n[[setup]]\nmode = "
          "'deferred'\nmerge_every = 2\n" +
          server->keys());
  EXPECT_EQ(result.record.status, "ok") << detailsOf(result);
  EXPECT_THAT(valuesOf(result, kAgeingStep, kTotalCost), testing::SizeIs(1));
}
#endif

TEST_F(LightChanges, ALostUpdateIsCaught) {
  // Each writer changes a copy of the table, and writes all of that back.
  const RecordedRun result = runOnPostgres(R"(-- name: contend
      CREATE TEMPORARY TABLE copy AS SELECT * FROM {table};
      UPDATE copy AS target SET {updates} FROM {changes} AS source WHERE {same_key};
      SELECT pg_sleep(1);
      BEGIN;
      LOCK {table};
      UPDATE {table} AS target SET {updates} FROM copy AS source WHERE {same_key};
      COMMIT;)",
                                           "cdc.cases = []\nscenarios = {writers = 2, rounds = 1}");
  EXPECT_THAT(stepsWith(result, Status::Wrong), ElementsAre("writers write"));
  EXPECT_THAT(detailsOf(result), HasSubstr("an update was lost"));
}

TEST_F(LightChanges, ATornReadIsCaughtThoughTheWriteEndsRight) {
  const RecordedRun result = runOnPostgres(R"(-- name: cdc
      DELETE FROM {table} AS target USING {changes} AS source WHERE {same_key};
      SELECT pg_sleep(1);
      INSERT INTO {table} ({columns}) SELECT {columns} FROM ({last_changes}) AS last WHERE limno_change <> 'delete';)",
                                           "cdc.cases = []\nscenarios = {readers = 1, rounds = 1}");
  EXPECT_THAT(stepsWith(result, Status::Ok), Contains("readers write"));
  EXPECT_THAT(problemsOf(analyze(result)), ElementsAre(HasSubstr("a torn read")));
  EXPECT_EQ(result.record.status, "wrong");
}

TEST_F(LightChanges, AKilledWriteMustBeUndoneWhole) {
  const std::string halves =
      "-- name: update\n{}DELETE FROM {{table}} WHERE id IN (SELECT id FROM {{changes}});\nSELECT "
      "pg_sleep(1);\n"
      "INSERT INTO {{table}} ({{columns}}) SELECT {{columns}} FROM {{changes}};\n{}";
  // The slow insert puts the moment of the kill into the update's pause.
  const std::string slowInsert =
      "-- name: insert\nINSERT INTO {table} ({columns}) SELECT {columns} FROM {changes};\nSELECT "
      "pg_sleep(1);\n";
  const auto outcome = [&](const char* begin, const char* commit) {
    return runOnPostgres(slowInsert + fmt::format(fmt::runtime(halves), begin, commit),
                         "cdc.cases = []\nscenarios.kill = true");
  };
  EXPECT_THAT(stepsWith(outcome("BEGIN;\n", "COMMIT;\n"), Status::Ok), Contains("kill writing"));
  EXPECT_THAT(detailsOf(outcome("", "")), HasSubstr("neither as it was before the write nor as after it"));
}

TEST_F(LightChanges, AViewMayLagOnlyUntilItsRefresh) {
  const std::string rounds = "cdc = {cases = 'rows', rounds = 4}";
  const std::string view = "materialized_view = 'status'\nrefresh_every = 3";
  EXPECT_THAT(valuesOf(runOnPostgres("-- name: session\nSELECT 1;", rounds, view), kCaptureStep, kStaleness),
              ElementsAre(1, 2, 0, 1));
  EXPECT_THAT(detailsOf(runOnPostgres("-- name: refresh view\nSELECT 1;", rounds, view)),
              HasSubstr("it is 3 rounds behind"));
}

TEST_F(LightChanges, AQueryIsHeldAgainstDuckdbsAnswerToEachRound) {
  const std::string rounds =
      "cdc = {cases = 'rows', rounds = 1, queries = 'SELECT * FROM orders WHERE id < 9'}";
  const RecordedRun result = runOnPostgres(
      "-- name: current view\nCREATE VIEW {current} AS SELECT {columns}, 1 AS more FROM {table};", rounds);
  EXPECT_THAT(
      problemsOf(analyze(result)),
      AllOf(testing::SizeIs(2), testing::Each(AllOf(HasSubstr("query after it"), HasSubstr("wrong")))));
  EXPECT_THAT(valuesOf(result, kAgeingStep, kTotalCost), ElementsAre());
  EXPECT_THAT(inputErrorOf([&] {
                runOnPostgres("-- name: session\nSELECT 1;", "cdc.queries = 'SELECT nothing FROM orders'");
              }),
              HasSubstr("can't run the query '1'"));
}

TEST_F(LightChanges, AQueryThatTimesOutLeavesTheRoundsToGoOn) {
  const RecordedRun result =
      runOnPostgres("-- name: plan\nSELECT pg_sleep(60);", "timeout = 1\ncdc = {cases = 'rows', rounds = 1}");
  EXPECT_THAT(stepsWith(result, Status::Ok), Contains("compact rows"));
  EXPECT_THAT(detailsOf(result), HasSubstr("no answer within 1 s"));
}

TEST_F(LightChanges, TakeParquetWithSmallDecimalsAndRefuseEndlessDates) {
  const auto runOn = [&](const std::string& day) {
    startEngine<SqlEngine>(runnableSetup(readySetup("duckdb")), folder.path(), {})
        ->query(fmt::format("COPY (SELECT ((range - 5) / 100)::decimal(2, 2) AS mix, range::tinyint AS id, "
                            "0.1::float AS part, uuid() AS tag, DATE '{}' AS day FROM range(20)) TO '{}'",
                            day, folder.path("orders.parquet")),
                {});
    return run(tinyPlan +
               "source = 'orders.parquet'\nkey = 'id'\nengines = ['postgres', 'clickhouse', 'lance']");
  };
  const RecordedRun result = runOn("1999-12-31");
  EXPECT_EQ(result.record.status, "ok") << detailsOf(result);
  EXPECT_THAT(inputErrorOf([&] { runOn("infinity"); }), HasSubstr("only the years 1 to 9999"));
}

TEST_F(LightChanges, MaintenanceRemovesFilesAndBytes) {
  const RecordedRun result =
      run("suite = 'changes'\nwarmups = 0\nrepetitions = 1\nscales = 2000\nupdates = []\ndeletes = []\n"
          "cdc = {cases = 'rows', rounds = 4, changed = 10}\nsetup = {engine = 'duckdb-ducklake', "
          "compact_above_files = 5, expire_every = 4}");
  const std::vector<double> files = valuesOf(result, kCaptureStep, kDataFiles);
  EXPECT_THAT(files, ElementsAre(1, 2, 3, 4, 2));
  EXPECT_THAT(valuesOf(result, kAgeingStep, kTotalCost), ElementsAre(testing::Gt(0)));
  EXPECT_LT(valuesOf(result, kMaintainStep, kDataSize).back(),
            valuesOf(result, kCaptureStep, kDataSize).back() / 1.5);
}

}  // namespace
}  // namespace limno
