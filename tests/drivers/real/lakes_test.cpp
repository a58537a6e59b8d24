#include <filesystem>

#include "base/paths.h"
#include "drivers/real/conformance.h"
#include "drivers/real/sql_servers.h"
#include "drivers/spark/packages.h"
#include "drivers/spark/spark_lake.h"
#include "harness/driver.h"
#include "text/strings.h"

namespace limno {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class RealLakes : public SqlRunTest {
 protected:
  static void expectAllAgree(const RecordedRun& result, std::initializer_list<const char*> setups) {
    for (const char* setup : setups)
      EXPECT_THAT(checksOf(result, setup),
                  ElementsAre("load ok row counts", "count ok other engines", "top ok other engines"))
          << setup << ": " << detailsOf(result);
  }

  // Returns each file with its size and time.
  static std::set<std::string> filesBelow(const std::string& path) {
    std::set<std::string> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(path)) {
      if (entry.is_regular_file())
        files.insert(fmt::format("{} {} {}", entry.path().string(), entry.file_size(),
                                 entry.last_write_time().time_since_epoch().count()));
    }
    return files;
  }
};

TEST_F(RealLakes, TablesAreWrittenOnceWithoutAJvmAndKeptOverTheTrials) {
  setenv("JAVA_HOME", "/nowhere", 1);
  const RecordedRun result =
      run("suite = 'sql'\nqueries.folder = 'q'\nwarmups = 0\nrepetitions = 4\ntrials = 4\nsource = "
          "'data'\nengines = ['duckdb-iceberg', 'clickhouse-iceberg']");
  expectAllAgree(result, {"duckdb-iceberg", "clickhouse-iceberg"});
  EXPECT_EQ(result.record.environment.at("tables of clickhouse-iceberg"), "duckdb-iceberg");
}

TEST_F(RealLakes, EachLayoutKeepsEveryRowOfParquetFilesThatGrew) {
  makeFolders(folder.path("duckdb"));
  const auto duckdb = startEngine<SqlEngine>(runnableSetup(readySetup("duckdb")), folder.path("duckdb"), {});
  makeFolders(folder.path("files/visit"));
  duckdb->query(
      fmt::format(
          "COPY (SELECT i AS id, DATE '2026-01-30' + (i % 4)::int AS day, 'p' || i % 3 AS page, [i] AS tags "
          "FROM range(300) t(i)) TO '{}' (FORMAT parquet, PARTITION_BY day, FIELD_IDS 'auto')",
          folder.path("files/visit")),
      {});
  folder.write("visits/pages.sql",
               "SELECT page, day, count(*), sum(id), max(tags[1]) FROM visit WHERE day > DATE '2026-01-30' "
               "AND id >= 7 GROUP BY page, day");
  std::string plan =
      "suite = 'sql'\nqueries.folder = 'visits'\nwarmups = 0\nrepetitions = 1\nsource = 'files'\nengines = "
      "'duckdb'\n";
  const std::vector<std::pair<std::string, std::string>> layouts{
      {"duckdb-iceberg",
       "partition_by = ['month(day)'], bucket_by = 'id', buckets = 2, sort_by = 'page', compression = "
       "'gzip', file_size = '1 MB'"},
      {"duckdb-delta", "partition_by = ['page'], sort_by = 'id', compression = 'zstd', file_size = '1 MB'"},
      {"duckdb-ducklake",
       "partition_by = ['month(day)'], sort_by = 'id', compression = 'zstd', file_size = '1 MB'"},
      {"datafusion", "sort_by = 'id', compression = 'uncompressed'"},
      {"lance", "indexes = [['id']], sort_by = 'page'"},
      {"clickhouse",
       "partition_by = ['month(day)'], sort_by = 'id', indexes = [['page']], compression = 'zstd'"}};
  for (const auto& [engine, layout] : layouts)
    plan += fmt::format("[[setup]]\nengine = '{}'\nlayout.visit = {{{}}}\n", engine, layout);
  // ClickHouse's own tables are loaded from text, where a list is JSON.
  folder.write("visits/pages.clickhouse.sql",
               "SELECT page, day, count(*), sum(id), max(id) FROM visit WHERE day > DATE '2026-01-30' AND id "
               ">= 7 GROUP BY page, day");
  const RecordedRun result = run(plan);
  for (const auto& [engine, layout] : layouts)
    EXPECT_THAT(checksOf(result, engine), ElementsAre("load ok row counts", "pages ok other engines"))
        << engine << ": " << detailsOf(result);
  const auto lance = std::ranges::find(result.profiles, "lance", &Profile::setup);
  EXPECT_THAT(lance->operators, testing::Contains(testing::Field(&Operator::kind, Operator::Kind::Lookup)))
      << lance->raw;
}

// Spark writes the tables as a user's job would, and deletes a row without rewriting its file.
TEST_F(RealLakes, AUsersFoldersAreOnlyReadAndTheirDeletedRowsStayDeleted) {
  limno::Setup writer = runnableSetup(readySetup("spark-iceberg"));
  const std::string lake = folder.path("lake");
  writer.settings = {
      {"spark.driver.extraClassPath", joined(SparkPackages(writer).jars(), ":") + ":" +
                                          joined(SparkPackages(readySetup("spark-delta")).jars(), ":")},
      {"spark.sql.extensions",
       "org.apache.iceberg.spark.extensions.IcebergSparkSessionExtensions,io.delta.sql."
       "DeltaSparkSessionExtension"},
      {"spark.sql.catalog.spark_catalog", "org.apache.spark.sql.delta.catalog.DeltaCatalog"},
      {"spark.sql.catalog.mine", "org.apache.iceberg.spark.SparkCatalog"},
      {"spark.sql.catalog.mine.type", "hadoop"},
      {"spark.sql.catalog.mine.warehouse", lake}};
  makeFolders(folder.path("spark"));
  std::unique_ptr<Lake> spark = startSpark(writer, folder.path("spark"), {});
  for (const auto& [table, clauses] :
       {std::pair<std::string, std::string>{
            "mine.iceberg.sale", "USING iceberg TBLPROPERTIES ('write.delete.mode' = 'merge-on-read')"},
        {fmt::format("spark_catalog.delta.`{}/delta/sale`", lake),
         "USING delta TBLPROPERTIES ('delta.enableDeletionVectors' = 'true')"}}) {
    spark->query(fmt::format("CREATE TABLE {} {} AS SELECT id, float(0.1) AS share FROM range(0, 10, 1, 1)",
                             table, clauses),
                 {});
    spark->query(fmt::format("DELETE FROM {} WHERE id = 7", table), {});
  }
  spark.reset();
  const std::set<std::string> before = filesBelow(lake);
  EXPECT_THAT(before, testing::IsSupersetOf({HasSubstr("-deletes.parquet"), HasSubstr("deletion_vector_")}));

  folder.write("mine/sum.sql", "SELECT sum(id), max(share) FROM sale");
  folder.write("mine/sum.expected.csv", "n,share\n38,0.100000001490116\n");
  const std::vector<std::string> readers{"duckdb-iceberg", "clickhouse-iceberg", "trino-iceberg",
                                         "spark-iceberg",  "duckdb-delta",       "clickhouse-delta",
                                         "trino-delta"};
  std::string plan =
      "suite = 'sql'\nqueries.folder = 'mine'\nwarmups = 0\nrepetitions = 1\nprofiles = false\n";
  for (const std::string& reader : readers)
    plan += fmt::format("[[setup]]\nengine = '{}'\nwarehouse = 'lake'\nschema = '{}'\n", reader,
                        formatOf(readySetup(reader)));
  const RecordedRun result = run(plan);
  for (const std::string& reader : readers)
    EXPECT_THAT(checksOf(result, reader), ElementsAre("sum ok expected result"))
        << reader << ": " << detailsOf(result);
  EXPECT_EQ(filesBelow(lake), before);
}

TEST_F(RealLakes, TrinoReadsHudi) {
  expectAllAgree(run(shopPlan + "engines = ['sqlite', 'trino-hudi']"), {"trino-hudi"});
}

TEST_F(RealLakes, ARestCatalogGetsItsClientAndWarehouseAndIsLeftEmpty) {
#ifndef __linux__
  GTEST_SKIP() << "The catalog is installed on Linux only.";
#endif
  const RestCatalog catalog;
  const RecordedRun result = run(shopPlan +
                                 "profiles = false\nengines = ['sqlite', 'trino', "
                                 "'clickhouse-iceberg']\n[[setup]]\nengine = 'spark-iceberg'\n" +
                                 catalog.keys() + "[[setup]]\nengine = 'duckdb-iceberg'\n" + catalog.keys());
  expectAllAgree(result, {"spark-iceberg", "trino", "clickhouse-iceberg", "duckdb-iceberg"});
  EXPECT_THAT(filesBelow(catalog.warehouse()), testing::IsEmpty());
  EXPECT_THAT(readBytes(workspace.path("history.sqlite")), Not(HasSubstr("hunter2")));
  std::string wrong = catalog.keys();
  wrong.replace(wrong.find("hunter2"), 7, "hunter3");
  EXPECT_THAT(check(shopPlan + "[[setup]]\nengine = 'duckdb-iceberg'\n" + wrong),
              testing::AllOf(HasSubstr("invalid_client"), Not(HasSubstr("hunter3"))));
}

TEST_F(RealLakes, TablesOnS3AreWrittenWithoutAJvmAndRemoved) {
#ifndef __linux__
  GTEST_SKIP() << "Amazon's clients may ask a metadata address, so they run only in a network namespace.";
#endif
  leaveTheNetwork();
  const S3Server s3;
  s3.put("house/mine");
  const RecordedRun result = run(fmt::format(
      "{0}[[setup]]\nengine = 'duckdb-iceberg'\n{1}[[setup]]\nengine = 'duckdb-delta'\n{1}"
      "[[setup]]\nname = 'iceberg'\nengine = 'clickhouse'\ntables_of = 'duckdb-iceberg'\n[[setup]]\nname = "
      "'delta'\nengine = 'clickhouse'\ntables_of = 'duckdb-delta'",
      shopPlan, s3.keys()));
  expectAllAgree(result, {"duckdb-iceberg", "duckdb-delta", "iceberg", "delta"});
  EXPECT_THAT(s3.objects(), testing::AllOf(HasSubstr("house/mine"), Not(HasSubstr("limno_"))));
}

}  // namespace
}  // namespace limno
