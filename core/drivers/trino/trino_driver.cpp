#include "capabilities/keyword_engine.h"
#include "capabilities/sql_engine.h"
#include "drivers/spark/packages.h"
#include "drivers/spark/table_writing.h"
#include "drivers/trino/private_trino.h"
#include "drivers/trino/trino_lake.h"
#include "harness/driver.h"
#include "harness/plan/sql_file.h"

namespace limno {
namespace {

constexpr const char* kName = "trino";

void checkSetup(const Setup& setup) {
  for (const char* key : {"user", "password", "token", "certificate"}) {
    if (setup.has(key) && !setup.has("address"))
      throw InputError(phrase("'{}' goes with '{}' only", key, "address"));
  }
  if (setup.has("password") && setup.has("token"))
    throw InputError(phrase("a set-up has either '{}' or '{}', not both", "password", "token"));
  for (const char* key : {"schema", "catalog", "warehouse", "buckets"}) {
    if (setup.has(key) && setup.has("tables_of"))
      throw InputError(phrase("a set-up has either '{}' or '{}', not both", "tables_of", key));
  }
  if (setup.has("schema") && !setup.has("address") && !setup.has("catalog"))
    throw InputError(phrase("Trino finds a 'schema' only through an 'address' or a 'catalog'"));
  checkLakePlace(setup);
}

std::string whyNoLayout(const Setup& setup, const Layout& layout) {
  if (needsSparkToLoad(setup)) return whyNoSparkLayout(writerFor(setup), layout);
  return whyNotAmong({"partition_by", "sort_by", "buckets"}, layout, phrase("trino without a 'catalog'"));
}

Readiness readiness(const Setup& setup) {
  Setup writer = writerFor(setup);
  if (setup.has("address"))
    return needsSparkToLoad(setup) ? SparkPackages(writer).readiness() : Readiness{.ready = true};
  Readiness server = Installation(kName, setup.version).readiness();
  if (!server.ready) return server;
  // The JDBC driver for a private catalog comes with Spark's jars.
  const Readiness spark = SparkPackages(writer).readiness();
  return spark.ready
             ? server
             : Readiness{false, server.version, phrase("Spark, which loads its tables: {}", spark.detail)};
}

void install(const Setup& setup, const Job& job) {
  const Installation installation(kName, setup.version);
  installation.make(job, [&](const std::string& folder) {
    installWithConda("trino-server", installation.version(), folder, job);
  });
  SparkPackages(writerFor(setup)).install(false, job);
}

std::unique_ptr<KeywordEngine> startKeywords(const Setup& setup, const std::string& folder, const Job& job) {
  return keywordEngineOn(startTrino(setup, folder, job), setup, job);
}

}  // namespace

Driver trinoDriver() {
  return {
      .name = kName,
      .storage = "disk",
      .access = "socket",
      .setupKeys = {"version",   "sql",          "settings",      "format",    "buckets",
                    "address",   "user",         "password",      "token",     "certificate",
                    "catalog",   "catalog_name", "catalog_token", "warehouse", "s3_endpoint",
                    "s3_region", "schema",       "tables_of",     "layout",    "prepare"},
      .formats = {"iceberg"},
      .secondsToLoad = 600,
      .sqlHabits = {.quoting = SqlQuoting::Standard,
                    .loadsParquet = needsSparkToLoad,
                    .whyNoLayout = whyNoLayout},
      .checkSetup = checkSetup,
      .readiness = readiness,
      .install = install,
      .offers = {offerOf<KeywordEngine>(startKeywords, {.sql = builtInSql}), offerOf<SqlEngine>(startTrino)}};
}

}  // namespace limno
