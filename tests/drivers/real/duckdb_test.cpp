#include "harness/driver.h"
#include "suites/sql/keys.h"
#include "support/runs.h"

namespace limno {
namespace {

using testing::ElementsAre;

using DuckdbRun = RunTest;

TEST(Duckdb, AgreesWithTheScan) {
  expectSameAsScan({"duckdb", "duckdb"}, 12);
}

TEST_F(DuckdbRun, RunsAloneAndUnderLoad) {
  const RecordedRun result = run(toyPlan + fourTasks + "engines = 'duckdb'\nclients = 3\nduration = 0.05");
  EXPECT_EQ(result.record.status, "ok") << detailsOf(result);
  EXPECT_THAT(rowsOf(result), testing::IsSupersetOf({"12 index  size 1 ok", "12 index  memory 2 ok",
                                                     "12 similar mine throughput 2 ok"}));
  EXPECT_EQ(result.record.environment.at("version of duckdb"),
            findDriver("duckdb").readiness(readySetup("duckdb")).version);
}

TEST_F(DuckdbRun, GoesOnAfterAnErrorAndATimeout) {
  folder.write("own.sql",
               "-- name: match\nFROM nowhere\n-- name: connect\nSELECT 1, 1, sum(hash(range)) FROM "
               "range(1e14::BIGINT)");
  folder.write("q.txt", "graph");
  const RecordedRun result = run(toyPlan + fourTasks +
                                 "timeout = 2\nsetup = {engine = 'duckdb', sql = 'own.sql', "
                                 "settings.memory_limit = '1GB'}");
  EXPECT_THAT(stepsOf(result, "duckdb"),
              ElementsAre("index ok", "match failed", "connect timeout", "aggregate ok", "similar ok"));
}

TEST(Duckdb, AVersionThatDoesNotExistIsNamed) {
  EXPECT_THAT([] { installEngine({.engine = "duckdb", .version = "0.0.99"}, {}); },
              testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("duckdb==0.0.99")));
  EXPECT_FALSE(findDriver("duckdb").readiness({.engine = "duckdb", .version = "0.0.99"}).ready);
}

}  // namespace
}  // namespace limno
