#include "capabilities/keyword_engine.h"
#include "capabilities/sql_engine.h"
#include "capabilities/stream_engine.h"
#include "drivers/spark/formats.h"
#include "drivers/spark/packages.h"
#include "drivers/spark/spark_changes.h"
#include "drivers/spark/spark_lake.h"
#include "drivers/spark/spark_stream.h"
#include "drivers/spark/table_writing.h"
#include "drivers/spark/write_modes.h"
#include "harness/driver.h"
#include "harness/plan/setup_keys.h"
#include "harness/plan/sql_file.h"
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

std::unique_ptr<KeywordEngine> startKeywords(const Setup& setup, const std::string& folder, const Job& job) {
  return keywordEngineOn(startSpark(setup, folder, job), setup, job);
}

}  // namespace

Driver sparkDriver() {
  return {
      .name = "spark",
      .storage = "disk",
      .access = "pipe",
      .setupKeys = withStreamKeys(withChangeKeys(
          withLakeKeys({"version", "sql", "settings", "format", "buckets", "master", "schema", "tables_of",
                        "partition_by", "index", "insert", "layout", "prepare"}))),
      .formats = namesOf(tableFormats()),
      .readyFormats = namesOf(tableFormats()),
      .sharedFormats = {"iceberg", "delta", "hudi"},
      .hasOwnWriter = true,
      .secondsToLoad = 600,
      .sqlHabits = {.quoting = SqlQuoting::Spark,
                    .nameQuote = '`',
                    .loadsParquet = [](const Setup&) { return true; },
                    .whyNoLayout = whyNoSparkLayout},
      .checkSetup = checkSetup,
      .readiness = [](const Setup& setup) { return SparkPackages(setup).readiness(); },
      .install = [](const Setup& setup,
                    const Job& job) { SparkPackages(setup).install(!setup.has("format"), job); },
      .offers = {offerOf<KeywordEngine>(startKeywords, {.sql = builtInSql}), offerOf<SqlEngine>(startSpark),
                 offerOf<ChangeEngine>(startSparkChanges,
                                       {.sql = changeSqlOf, .whyNot = whyNoWrites, .setups = modeSetups}),
                 offerOf<StreamEngine>(startSparkLakeStream, {.sql = sparkLakeStreamSql,
                                                              .whyNot = whyNoSparkLakeStream,
                                                              .readiness = sparkStreamReadiness})}};
}

}  // namespace limno
