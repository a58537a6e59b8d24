#include "engines/setup_options.h"
#include "engines/spark/formats.h"
#include "engines/spark/packages.h"
#include "engines/spark/spark_changes.h"
#include "engines/spark/spark_lake.h"
#include "engines/spark/write_modes.h"
#include "engines/stream/spark_stream.h"
#include "text/strings.h"

namespace limno {
namespace {

void checkSetup(const Setup& setup) {
  checkLakePlace(setup);
  if (const std::string cause = firstWriteOption(setup).empty() ? "" : whyNoWrites(setup); !cause.empty())
    throw InputError(cause);
  const std::string catalog = setup.option("catalog");
  if (tableFormat(formatOf(setup)).catalog == nullptr &&
      (catalog.starts_with("http") || catalog.starts_with("jdbc:")))
    throw InputError(
        phrase("the format {} works only with a Hive catalog (thrift://…), or with none", formatOf(setup)));
}

}  // namespace

Engine sparkEngine() {
  return {.name = "spark",
          .storage = "disk",
          .access = "pipe",
          .setupKeys = {"version", "sql", "settings", "format", "buckets", "master", "catalog",
                        "catalog_name", "catalog_token", "warehouse", "s3_endpoint", "s3_region", "schema",
                        "mode", "partition_by", "index", "insert"},
          .formats = namesOf(tableFormats()),
          .hasSetupForEachFormat = true,
          .secondsToLoad = 600,
          .checkSetup = checkSetup,
          .readiness = [](const Setup& setup) { return SparkPackages(setup).readiness(); },
          .install = [](const Setup& setup,
                        const Job& job) { SparkPackages(setup).install(!setup.has("format"), job); },
          .startKeywordEngine =
              [](const Setup& setup, const std::string& folder, const Job& job) {
                return keywordEngineOn(startSpark(setup, folder, job), setup, job);
              },
          .startSqlEngine = [](const Setup& setup, const std::string& folder, const Job& job)
              -> std::unique_ptr<SqlEngine> { return startSpark(setup, folder, job); },
          .startChangeEngine = startSparkChanges,
          .changeSql = changeSqlOf,
          .whyNoChanges = whyNoWrites,
          .startStreamEngine = startSparkLakeStream,
          .streamSql = sparkLakeStreamSql,
          .whyNoStream = whyNoSparkLakeStream,
          .streamReadiness = sparkStreamReadiness};
}

}  // namespace limno
