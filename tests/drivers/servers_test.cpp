#include "base/programs.h"
#include "drivers/common/lake_place.h"
#include "drivers/common/server_login.h"
#include "drivers/mysql/table_definitions.h"
#include "drivers/trino/client.h"
#include "harness/engine_error.h"
#include "harness/install/installation.h"
#include "harness/install/java.h"
#include "harness/plan/plan_file.h"
#include "report/engine_tables.h"
#include "support/files.h"
#include "support/loopback_server.h"

namespace limno {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::StartsWith;

std::string faultOf(const std::string& keys) {
  return inputErrorOf([&] { parsePlan("suite = 'sql'\n" + keys, ""); });
}

TEST(ServerSetups, NameWhatIsMissingOrDoesNotFit) {
  EXPECT_THAT(faultOf("engines = 'snowflake'"), HasSubstr("needs a [[setup]]"));
  EXPECT_THAT(faultOf("setup = {engine = 'mysql'}"), HasSubstr("needs the key 'address'"));
  EXPECT_THAT(faultOf("setup = {engine = 'mysql', address = 'https://a'}"), HasSubstr("mysql://"));
  EXPECT_THAT(faultOf("setup = {engine = 'risingwave'}"), HasSubstr("needs the key 'connection'"));
  EXPECT_THAT(faultOf("setup = {engine = 'duckdb', warehouse = '/lake', schema = 's'}"),
              HasSubstr("iceberg and delta"));
  EXPECT_THAT(faultOf("setup = {engine = 'duckdb-delta', catalog = 'https://a', schema = 's'}"),
              HasSubstr("'warehouse' folder"));
  EXPECT_THAT(faultOf("setup = {engine = 'spark-iceberg', catalog_credential = 'a:b'}"),
              HasSubstr("only for a REST catalog"));
}

TEST(ServerSetups, SendNoPasswordToAnotherMachineWithoutTls) {
  const auto sendTo = [](const char* address) {
    checkLoginIsGuarded({.options = {{"address", address}, {"password", "x"}}});
  };
  for (const char* address :
       {"http://example.org", "grpc://localhost.example.org:1", "http://127.0.0.1:1@example.org"})
    EXPECT_THROW(sendTo(address), EngineError) << address;
  for (const char* address : {"https://example.org", "grpc+tls://example.org:1", "http://127.0.0.1:8123/"})
    EXPECT_NO_THROW(sendTo(address));
}

TEST(ServerSetups, SayWhichProductsWereNeverRun) {
  const std::vector<EngineState> states = engineStates();
  for (const auto& [name, product] : {std::pair{"starrocks", "StarRocks"},
                                      {"snowflake", "Snowflake"},
                                      {"bigquery", "BigQuery"},
                                      {"risingwave", "RisingWave"},
                                      {"materialize", "Materialize"}})
    EXPECT_THAT(std::ranges::find(states, name, &EngineState::name)->readiness.detail,
                HasSubstr(fmt::format("protocol tested, not yet run against {}", product)));
  EXPECT_THAT(formatsTable().rows,
              Contains(testing::ElementsAre("delta", "duckdb, clickhouse, deltalake, spark, trino",
                                            "deltalake, spark")));
}

TEST(StarRocks, GetsAPrimaryKeyTableOnlyWhereItsKeyCanBeOne) {
  const StagedTable table{
      .name = "t", .columns = columnsOf({"id bigint", "name varchar", "seen timestamp"}), .key = {"id"}};
  const std::vector<ColumnFacts> facts{{}, {.hasNull = true, .longestBytes = 9}, {}};
  EXPECT_EQ(
      createStarRocksTable(table, facts, {.sortBy = {"seen"}, .buckets = 4}, {{"replication_num", "1"}}),
      "CREATE TABLE `t` (`id` bigint NOT NULL, `name` varchar(9), `seen` datetime NOT NULL) PRIMARY KEY "
      "(`id`) DISTRIBUTED BY HASH (`id`) BUCKETS 4 ORDER BY (`seen`) PROPERTIES ('replication_num' = '1')");
  EXPECT_THAT(
      createStarRocksTable(table, facts, {.partitionBy = {"month(seen)"}}, {}),
      testing::EndsWith("NOT NULL) PARTITION BY date_trunc('month', `seen`) DISTRIBUTED BY HASH (`id`)"));
}

TEST(IcebergFolders, HaveOneNewestMetadataFileOrNone) {
  EXPECT_EQ(newestMetadataFile(
                "t", {"v9.metadata.json", "v10.gz.metadata.json", "version-hint.text", "99-m0.avro"}),
            "v10.gz.metadata.json");
  EXPECT_EQ(newestMetadataFile("t", {"00001-b.metadata.json", "00000-a.metadata.json"}),
            "00001-b.metadata.json");
  EXPECT_THROW(newestMetadataFile("t", {"00001-a.metadata.json", "00001-b.metadata.json"}), EngineError);
}

TEST(SparkVersions, GetTheJarsOfTheirScala) {
  EXPECT_THAT(pinnedArtifacts("iceberg", "3.5.7"), Contains(HasSubstr("iceberg-spark-runtime-3.5_2.12:")));
  EXPECT_THAT(pinnedArtifacts("delta", "3.5.7"), Contains(StartsWith("io.delta:delta-spark_2.12:3.")));
  EXPECT_THAT(pinnedArtifacts("iceberg", "4.0.5"), Contains(HasSubstr("iceberg-spark-runtime-4.0_2.13:")));
}

TEST(JavaVersions, AreReadFromTheRuntime) {
  const TempFolder folder;
  folder.write("bin/java", "");
  const std::string before = environmentVariable("JAVA_HOME");
  setenv("JAVA_HOME", folder.path().c_str(), 1);
  for (const auto& [version, fault] :
       {std::pair{"1.8.0_402", "is Java 8"}, {"11.0.2", "is Java 11"}, {"25", "is Java 25"}}) {
    folder.write("release", fmt::format("IMPLEMENTOR=\"x\"\nJAVA_VERSION=\"{}\"\n", version));
    EXPECT_THAT(whyNoJava({}), HasSubstr(fault));
  }
  folder.write("release", "JAVA_VERSION=\"21.0.1\"");
  EXPECT_EQ(whyNoJava({}), "");
  setenv("JAVA_HOME", before.c_str(), 1);
}

TEST(TrinoRetries, OutlastALostConnectionAndStopTheQueryThatIsGivenUp) {
  std::string next;
  int gets = 0;
  const LoopbackServer server([&](const std::string& request) {
    if (request.starts_with("POST"))
      return httpResponse("200 OK", R"({"id": "1", "nextUri": ")" + next + "\"}");
    if (request.starts_with("DELETE")) return httpResponse("204 No Content", "");
    return ++gets == 1 ? std::string()
                       : httpResponse(gets == 2   ? "200 OK"
                                      : gets == 3 ? "500 Broken"
                                                  : "429 Busy",
                                      R"({"id": "1"})", "Retry-After: 3600\r\n");
  });
  next = server.url("/next");
  TrinoClient client(server.url("/"), {}, "iceberg");
  client.query("SELECT 1", {});
  EXPECT_THROW(client.query("SELECT 1", {}), std::runtime_error);
  EXPECT_THAT(server.requests().back(), StartsWith("DELETE /next"));
  EXPECT_THROW(client.query("SELECT 1", Job().withDeadline(0.5)), DeadlinePassed);
  EXPECT_EQ(gets, 4);
  EXPECT_THAT(server.requests().back(), StartsWith("DELETE /next"));
}

}  // namespace
}  // namespace limno
