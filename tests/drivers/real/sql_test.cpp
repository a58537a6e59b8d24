#include <filesystem>

#include "base/machine.h"
#include "capabilities/sql_engine.h"
#include "capabilities/workload_kit.h"
#include "drivers/real/servers.h"
#include "harness/driver.h"
#include "report/verdict.h"
#include "suites/sql/views/sql_tables.h"
#include "support/sql_runs.h"
#include "tables/sql/schema.h"
#include "tables/staging/staging.h"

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

// The error comes only after many rows, so it shows whether the timed part has run the query to its end.
TEST_F(RealSql, DuckdbHasDoneAllItsWorkWhenTheClockStops) {
  const auto duckdb = started(readySetup("duckdb"), folder.path());
  EXPECT_THAT(
      [&] {
        duckdb->execute("SELECT if(range < 4000000, range, error('the last row')) FROM range(4000001)", {});
      },
      testing::ThrowsMessage<EngineError>(HasSubstr("the last row")));
  EXPECT_EQ(duckdb->query("FROM range(200000)", {}).rows.at(199'999).at(0).text, "199999");
}

TEST_F(RealSql, DuckdbAndPostgresDivideTheSameMemory) {
  const auto shown = [&](const char* engine, const char* sql) {
    return started({.engine = engine, .memory = "1000 MiB"}, folder.path())
        ->query(sql, {})
        .rows.at(0)
        .at(0)
        .text;
  };
  EXPECT_EQ(shown("duckdb", "SELECT current_setting('memory_limit')"), "800.0 MiB");
  EXPECT_EQ(
      shown(
          "postgres",
          "SELECT current_setting('shared_buffers') || ' ' || current_setting('dynamic_shared_memory_type')"),
      "250MB posix");
}

TEST_F(RealSql, DuckdbAndPostgresRunColdOnTablesThatTheyKeep) {
  // The folder for temporary files may be a RAM disk, which can't be cold.
  const ScratchFolder onDisk(makeTemporaryFolder(parentFolder(siblingProgram("limno"))));
  workspace = Workspace(joinPath(onDisk.path(), "workspace"));
  const RecordedRun result = run(shopPlan +
                                 "cache = 'cold'\nengines = ['duckdb', 'postgres']\n"
                                 "setup = {name = 'native', engine = 'duckdb', format = 'native'}");
  for (const char* setup : {"duckdb", "postgres", "native"})
    EXPECT_THAT(checksOf(result, setup),
                ElementsAre("load ok row counts", "count ok other engines", "top ok other engines"))
        << detailsOf(result);
}

// Returns the bytes of each Parquet file that has this part in its path.
std::vector<std::string> parquetFilesWith(const std::string& folder, const std::string& part) {
  std::vector<std::string> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (entry.path().extension() == ".parquet" && entry.path().string().find(part) != std::string::npos)
      files.push_back(readBytes(entry.path()));
  }
  return files;
}

TEST_F(RealSql, SparkAndTrinoReopenTheirTablesInTheirLayouts) {
  const std::string gzipMark = "\x1f\x8b\x08";
  std::vector<std::string> warnings;
  const StagedTable sale = stageTable({"sale", {folder.write("sale.csv", "id,n\n1,2\n2,3\n")}, {}, {"id"}},
                                      {folder.path("data")}, warnings, {});
  const StagedTable visit = stageTable({"visit",
                                        {folder.write("visit.csv", "shop,n\n007,3\n007,1\n7,5\n007,2\n")},
                                        {parseColumn("shop varchar")}},
                                       {folder.path("data")}, warnings, {});
  std::vector<std::string> names{"spark-parquet", "spark-delta", "spark-hudi", "spark-paimon"};
  names.emplace_back("trino");
  for (const std::string& name : names) {
    SCOPED_TRACE(name);
    limno::Setup setup = readySetup(name);
    setup.options["buckets"] = "2";
    setup.layouts["visit"] = {.partitionBy = {"shop"}, .sortBy = {"n"}, .compression = "gzip"};
    makeFolders(folder.path(name));
    std::unique_ptr<SqlEngine> engine = started(setup, folder.path(name));
    engine->load(sale, {});
    engine->load(visit, {});
    EXPECT_TRUE(engine->facts().keepsTables);
    engine->keepTables({});
    engine.reset();
    engine = started(setup, folder.path(name));
    engine->reopen(sale, {});
    EXPECT_THAT(namesInFolder(engine->facts().tablesPath), Contains(testing::StartsWith("sale")));
    const ResultSet answer = engine->execute("SELECT * FROM sale WHERE id = 2", {}).allRows({});
    EXPECT_THAT(answer.columns, ElementsAre("id", "n"));
    EXPECT_EQ(answer.rows.at(0).at(1).text, "3");
    engine->reopen(visit, {});
    std::string values;
    for (const SqlRow& row : engine->query("SELECT * FROM visit WHERE shop = '007'", {}).rows)
      values += row.at(0).text + "," + row.at(1).text + " ";
    EXPECT_EQ(values, "007,1 007,2 007,3 ");
    EXPECT_THAT(parquetFilesWith(engine->facts().tablesPath, "shop=007"), ElementsAre(HasSubstr(gzipMark)));
  }
}

TEST_F(RealSql, ParquetFilesGoToEveryEngine) {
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
  EXPECT_THAT(checksOf(result, "spark"), ElementsAre("load ok row counts", "shops ok expected result"));
  EXPECT_EQ(checksOf(result, "postgres"), checksOf(result, "spark"));
  for (const char* setup : {"as-they-are", "in-place"})
    EXPECT_THAT(checksOf(result, setup), ElementsAre("shops ok expected result"));
  EXPECT_THAT(namesInFolder(folder.path("lake")), ElementsAre("sale"));
}

TEST_F(RealSql, AllOfTpcdsRunsFromDsdgenFiles) {
  workloadKit()->describe("tpcds", folder.path(), {});
  Schema schema;
  std::vector<std::string> warnings;
  schema.addFilesBeside({folder.path()}, warnings);
  ASSERT_EQ(schema.tableNames().size(), 24);
  TableSource sales{"store_sales"};
  schema.applyTo(sales);
  EXPECT_THAT(sales.key, ElementsAre("ss_item_sk", "ss_ticket_number"));
  EXPECT_THAT(sales.schema, Contains(SchemaColumn{"ss_net_paid", typeNamed("decimal(7,2)")}));
  workloadKit()->generate("tpcds", 0.01, folder.path(), {});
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

TEST_F(RealSql, AllOfTpchGivesThePublishedAnswers) {
  const RecordedRun result =
      run("suite = 'sql'\nworkload = 'tpch'\nscales = 0.01\nwarmups = 0\nrepetitions = 1\n"
          "engines = ['duckdb', 'postgres', 'sqlite']");
  for (const char* setup : {"duckdb", "postgres", "sqlite"})
    EXPECT_THAT(checksOf(result, setup), Contains(testing::EndsWith(" ok expected result")).Times(22))
        << detailsOf(result);
  EXPECT_EQ(result.profiles.size(), 66);
  EXPECT_THAT(verdictOf(analyze(result)), Contains(HasSubstr("not comparable with published TPC-H")));
}

TEST_F(RealSql, APublishedAnswerHoldsOnlyForItsScaleAndItsQuery) {
  folder.write("mine/q06.sql", "SELECT count(*) FROM region");
  const RecordedRun result =
      run("suite = 'sql'\nworkload = 'tpch'\nscales = [0.01, 0.02]\nwarmups = 0\nrepetitions = 1\n"
          "engines = 'duckdb'\nqueries = {folder = 'mine', only = [1, 6]}");
  EXPECT_THAT(checksOf(result, "duckdb"),
              ElementsAre("load ok row counts", "q01 ok expected result", "q06 ok unchecked",
                          "load ok row counts", "q01 ok unchecked", "q06 ok unchecked"));
}

}  // namespace
}  // namespace limno
