#include "capabilities/keyword_engine.h"
#include "capabilities/sql_engine.h"
#include "drivers/common/server_login.h"
#include "drivers/common/table_store.h"
#include "drivers/spark/packages.h"
#include "drivers/spark/table_writing.h"
#include "drivers/trino/packages.h"
#include "drivers/trino/private_trino.h"
#include "drivers/trino/trino_lake.h"
#include "harness/driver.h"
#include "harness/plan/setup_keys.h"
#include "harness/plan/sql_file.h"

namespace limno {
namespace {

constexpr const char* kName = "trino";

void checkSetup(const Setup& setup) {
  checkLoginKeys(setup);
  const bool isOnlyOnServer = setup.has("address") && !setup.has("catalog") && !setup.has("schema");
  const std::string catalog = setup.option("catalog");
  if (formatOf(setup) != "iceberg" &&
      (isOnlyOnServer || catalog.starts_with("http") || catalog.starts_with("jdbc:")))
    throw InputError(
        phrase("the format {} works only with a Hive catalog (thrift://…), or on a private server with none",
               formatOf(setup)));
  checkLakePlace(setup);
}

std::string whyNoLayout(const Setup& setup, const Layout& layout) {
  if (needsSparkToLoad(setup)) return whyNoSparkLayout(writerFor(setup), layout);
  return whyNotAmong({"partition_by", "sort_by", "buckets"}, layout, phrase("trino without a 'catalog'"));
}

Readiness readiness(const Setup& setup) {
  Readiness server = setup.has("address") ? Readiness{.ready = true} : TrinoPackages(setup).readiness();
  if (!server.ready) return server;
  if (const Readiness store = TableStore::readiness("trino-" + formatOf(setup));
      registersTables(setup) && !store.ready)
    return {false, server.version, store.detail};
  const Readiness spark = SparkPackages(writerFor(setup)).readiness();
  return spark.ready || !needsSparkToLoad(setup)
             ? server
             : Readiness{false, server.version, phrase("Spark, which loads its tables: {}", spark.detail)};
}

void install(const Setup& setup, const Job& job) {
  if (!setup.has("address")) TrinoPackages(setup).install(job);
  if (!setup.has("address") && (setup.has("format") || registersTables(setup))) TableStore::install(job);
  if (needsSparkToLoad(setup)) SparkPackages(writerFor(setup)).install(false, job);
}

std::string whyNoKeywords(const Setup& setup) {
  return formatOf(setup) == "iceberg" ? "" : phrase("Trino answers keyword tasks only from Iceberg tables");
}

std::unique_ptr<KeywordEngine> startKeywords(const Setup& setup, const std::string& folder, const Job& job) {
  return keywordEngineOn(startTrino(setup, folder, job), setup, job);
}

}  // namespace

Driver trinoDriver() {
  return {.name = kName,
          .storage = "disk",
          .access = "socket",
          .setupKeys =
              withLakeKeys({"version", "sql", "settings", "format", "buckets", "address", "user", "password",
                            "token", "certificate", "schema", "tables_of", "layout", "prepare"}),
          .formats = {"iceberg", "delta", "hudi"},
          .readyFormats = {"iceberg", "delta", "hudi"},
          .writerOf = [](const std::string&) { return std::string("spark"); },
          .addressSchemes = {"https://", "http://"},
          .secondsToLoad = 600,
          .sqlHabits = {.quoting = SqlQuoting::Standard,
                        .loadsParquet = needsSparkToLoad,
                        .whyNoLayout = whyNoLayout},
          .checkSetup = checkSetup,
          .readiness = readiness,
          .install = install,
          .offers = {offerOf<KeywordEngine>(startKeywords, {.sql = builtInSql, .whyNot = whyNoKeywords}),
                     offerOf<SqlEngine>(startTrino)}};
}

}  // namespace limno
