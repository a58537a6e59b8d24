#include "capabilities/sql_engine.h"
#include "drivers/real/real_changes.h"
#include "harness/driver.h"
#include "tables/sql_names.h"
#include "text/strings.h"

namespace limno {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

class RealChangesOfFormat : public RealChanges, public testing::WithParamInterface<const char*> {};

TEST_P(RealChangesOfFormat, LeaveTheRightStateAndTheWarehouseAsItWas) {
  folder.write("lake/mine/data", "the user's");
  writeOrders();
  const RecordedRun result =
      run(tinyPlan + "source = 'orders.csv'\nkey = ['shop', 'id']\n" +
          fmt::format("scenarios = {{writers = 2, rounds = 1, time_travel = true}}\nsetup = {{engine = "
                      "'spark-{}', warehouse = 'lake', expire_every = 1}}",
                      GetParam()));
  EXPECT_THAT(writesOf(result),
              ElementsAre("insert ok", "update 50% ok", "insert ok", "delete 10% ok", "cdc rows ok",
                          "cdc rows ok", "maintain expire ok", "compact rows ok", "cdc columns ok",
                          "cdc columns ok", "compact columns ok", "writers prepare ok", "writers write ok",
                          "travel prepare ok", "travel prepare ok", "travel read ok"))
      << detailsOf(result);
  for (const char* metric : {kPlanningTime, kDataFiles, kLiveSize})
    EXPECT_GT(figureOf(result, kCaptureStep, metric), 0);
  for (const char* metric : {kDataSize, kMetadataSize}) {
    EXPECT_GT(figureOf(result, kInsertStep, metric), 0);
    EXPECT_GT(figureOf(result, kUpdateStep, metric), figureOf(result, kInsertStep, metric));
  }
  EXPECT_LT(figureOf(result, kUpdateStep, kBytesWritten), figureOf(result, kUpdateStep, "size"));
  EXPECT_THAT(result.record.environment.at(fmt::format("settings of spark-{}", GetParam())),
              HasSubstr("mode = "));
  std::vector<std::string> left = namesInFolder(folder.path("lake"));
  std::erase(left, "default.db");  // Paimon's own
  EXPECT_THAT(left, ElementsAre("mine"));
}

INSTANTIATE_TEST_SUITE_P(, RealChangesOfFormat,
                         testing::Values("iceberg-dv", "delta-dv", "hudi-mor", "paimon"),
                         [](const auto& one) { return asciiSqlName(one.param); });

TEST_F(RealChanges, AWrongStateAnErrorAndATimeoutAreResultsAndTheRunGoesOn) {
  folder.write("bad.sql",
               "-- name: update\nSELECT sum(hash(id) % 2) FROM range(10000000000000);\n"
               "-- name: delete\nDELETE FROM no_such_table;\n"
               "-- name: cdc\nINSERT INTO {table} ({columns}) SELECT {columns} FROM {changes};\n");
  const RecordedRun result = run(tinyPlan +
                                 "scales = 100\ntimeout = 40\nsetup = {engine = 'spark-iceberg', sql = "
                                 "'bad.sql', partition_by = 'region'}");
  EXPECT_THAT(writesOf(result),
              ElementsAre("insert ok", "update 50% timeout", "insert ok", "delete 10% failed", "cdc rows ok",
                          "cdc rows wrong", "compact rows failed", "cdc columns ok", "cdc columns ok",
                          "compact columns ok"));
  EXPECT_THAT(detailsOf(result), AllOf(HasSubstr("no_such_table"), HasSubstr("of them repeat a key"),
                                       HasSubstr("not tried, as round 1 went wrong")));
  EXPECT_EQ(result.record.status, "wrong");
}

// The plan's own SQL fails the insert unless the values arrive with their types, as no text could.
TEST_F(RealChanges, NestedBinaryAndNanValuesOfParquetArriveUnchanged) {
  startEngine<SqlEngine>(runnableSetup(readySetup("duckdb")), folder.path(), {})
      ->query(
          fmt::format(
              R"sql(COPY (SELECT range::smallint AS id, 'it''s' AS "Shop Name", 'nan'::float AS odd, unhex('00ff') AS bytes,
                                      [range, NULL] AS list, MAP {{'b': {{'n': range}}, 'a': NULL}} AS map, range::decimal(7, 2) AS price
                               FROM range(40)) TO '{}')sql",
              folder.path("orders.parquet")),
          {});
  folder.write(
      "own.sql",
      "-- name: insert\nINSERT INTO {table} ({columns}) SELECT {columns} FROM {changes} WHERE assert_true("
      "isnan(odd) AND bytes = X'00ff' AND list[0] = id AND map['b'].n = id AND price = id) IS NULL;\n");
  const RecordedRun result = run(tinyPlan +
                                 "source = 'orders.parquet'\nkey = ['Shop Name', 'id']\nengines = "
                                 "'duckdb-ducklake'\nsetup = {engine = 'spark-iceberg', sql = 'own.sql'}");
  EXPECT_THAT(writesOf(result), AllOf(testing::Each(testing::EndsWith(" ok")), testing::SizeIs(20)))
      << detailsOf(result);
}

}  // namespace
}  // namespace limno
