#include "capabilities/sql_engine.h"
#include "capabilities/tpcds_kit.h"
#include "drivers/real/servers.h"
#include "harness/driver.h"
#include "report/verdict.h"
#include "suites/sql/views/sql_tables.h"
#include "support/sql_runs.h"

namespace limno {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

using RealSql = SqlRunTest;

std::unique_ptr<SqlEngine> started(const Setup& setup, const std::string& folder) {
  return startEngine<SqlEngine>(runnableSetup(setup), folder, {});
}

TEST_F(RealSql, DuckdbAndPostgresGiveEveryValueBack) {
  for (const limno::Setup& setup : {readySetup("postgres"),
                                    readySetup("duckdb"),
                                    {.engine = "duckdb", .options = {{"format", "native"}}}}) {
    SCOPED_TRACE(setup.engine + " " + setup.option("format"));
    expectEveryValueBack(*started(setup, folder.path()));
  }
}

TEST_F(RealSql, DuckdbTakesLongRowsAndNoColumnFromTheFoldersAbove) {
  folder.write("data/item.json", R"({"id": 1, "name": ")" + std::string(3'000'000, 'x') + "\"}");
  folder.write("q/all.sql", "SELECT * FROM item");
  workspace = Workspace(folder.path("env=test"));
  EXPECT_THAT(checksOf(run(shopPlan + "engines = ['duckdb', 'sqlite']"), "duckdb"),
              Contains("all ok other engines"));

  const std::string lake = folder.path("env=test/lake");
  makeFolders(lake);
  const std::string copy =
      fmt::format("COPY (SELECT 1 AS a, 2 AS b) TO '{}/t' (FORMAT parquet, PARTITION_BY b, OVERWRITE)", lake);
  started(readySetup("duckdb"), folder.path())->query(copy, {});
  const auto existing = started({.engine = "duckdb", .options = {{"database", lake}}}, folder.path());
  EXPECT_THAT(existing->query("FROM t", {}).columns, ElementsAre("a", "b"));
  EXPECT_THROW(existing->query("SELECT 1; " + copy, {}), EngineError);
}

TEST_F(RealSql, ParquetFilesGoToTheEnginesThatReadThem) {
  makeFolders(folder.path("lake"));
  started(readySetup("duckdb"), folder.path())
      ->query(fmt::format("COPY (SELECT range AS price, range % 2 AS shop FROM range(7)) TO '{}' (FORMAT "
                          "parquet, PARTITION_BY shop)",
                          folder.path("lake/sale")),
              {});
  folder.write("q/shops.sql", "SELECT shop, sum(price) FROM sale GROUP BY shop");
  folder.write("q/shops.expected.csv", "shop,sum\n0,12\n1,9\n");
  const RecordedRun result =
      run(onlyQueries +
          "queries.only = 'shops'\nsource = 'lake'\nengines = ['duckdb', 'spark', 'postgres']\n"
          "setup = [{name = 'as-they-are', engine = 'duckdb', database = 'lake'}, {name = 'in-place', engine "
          "= 'spark', warehouse = '.', schema = 'lake'}]");
  EXPECT_EQ(result.record.status, "ok") << detailsOf(result);
  EXPECT_THAT(checksOf(result, "spark"), ElementsAre("load ok other engines", "shops ok expected result"));
  EXPECT_THAT(checksOf(result, "postgres"), ElementsAre("load unsupported unchecked"));
  for (const char* setup : {"as-they-are", "in-place"})
    EXPECT_THAT(checksOf(result, setup), ElementsAre("shops ok expected result"));
  EXPECT_THAT(namesInFolder(folder.path("lake")), ElementsAre("sale"));
}

TEST_F(RealSql, AllOfTpcdsRunsFromDsdgenFiles) {
  const std::vector<TableSource> tables = tpcdsKit()->writeQueries(folder.path(), {});
  ASSERT_EQ(tables.size(), 24);
  const TableSource& sales = *std::ranges::find(tables, "store_sales", &TableSource::name);
  EXPECT_THAT(sales.key, ElementsAre("ss_item_sk", "ss_ticket_number"));
  EXPECT_THAT(sales.columns, Contains(parseColumn("ss_net_paid decimal(7,2)")));
  tpcdsKit()->generate(0.01, folder.path(), {});
  const RecordedRun result =
      run("suite = 'sql'\nworkload = 'tpcds'\nsource = 'tables'\nwarmups = 0\nrepetitions = 1\nengines = "
          "'duckdb'\n"
          "setup = {name = 'native', engine = 'duckdb', format = 'native'}");
  EXPECT_THAT(verdictOf(analyze(result)),
              testing::IsSupersetOf(
                  {HasSubstr("all agree (198 measured)"), HasSubstr("not comparable with published")}));
  EXPECT_THAT(sqlLoadTable(analyze(result), 1).rows, Contains(testing::IsSupersetOf({"date_dim", "73,049"})));
}

TEST_F(RealSql, SparkAndTrinoAnswerTpcdsFromTheSameTables) {
  if (!hasTrino()) GTEST_SKIP() << "Trino comes from conda-forge";
  const RecordedRun result =
      run("suite = 'sql'\nworkload = 'tpcds'\nscales = 0.01\nbuckets = 2\nwarmups = 0\nrepetitions = "
          "1\ntimeout = 200\n"
          "engines = ['spark-iceberg', 'trino', 'duckdb']\nqueries.only = [7, 27, 98]");
  for (const char* setup : {"spark-iceberg", "trino", "duckdb"}) {
    EXPECT_THAT(checksOf(result, setup), ElementsAre("load ok row counts", "q07 ok other engines",
                                                     "q27 ok other engines", "q98 ok other engines"))
        << detailsOf(result);
  }
  EXPECT_EQ(result.record.environment.at("tables of trino"), "spark-iceberg");
  EXPECT_THAT(result.record.warnings, ElementsAre());
}

}  // namespace
}  // namespace limno
