// DuckDB runs in a worker, because its C library clashes with the system's C++ library in one process.

#include "base/json.h"
#include "capabilities/keyword_engine.h"
#include "capabilities/sql_engine.h"
#include "capabilities/stream_engine.h"
#include "drivers/common/table_store.h"
#include "drivers/duckdb/duckdb_changes.h"
#include "drivers/duckdb/duckdb_converter.h"
#include "drivers/duckdb/duckdb_stream.h"
#include "drivers/duckdb/tpc_extensions.h"
#include "drivers/worker/lake_reader.h"
#include "drivers/worker/worker_keywords.h"
#include "drivers/worker/worker_sql.h"
#include "harness/driver.h"
#include "harness/install/installation.h"
#include "harness/install/package_tools.h"
#include "harness/install/python_worker.h"
#include "harness/plan/setup_keys.h"
#include "harness/plan/sql_file.h"

namespace limno {
namespace {

constexpr const char* kName = "duckdb";

bool needsExtensions(const Setup& setup) {
  return hasStoredFormat(setup) || formatOf(setup) == "ducklake";
}

// The extensions are large, so they have an installation of their own.
Installation duckdbFor(const Setup& setup) {
  return {needsExtensions(setup) ? "duckdb-formats" : kName, setup.version};
}

Readiness readiness(const Setup& setup) {
  return withTableStore(duckdbFor(setup).readiness(needsExtensions(setup) ? "duckdb-" + formatOf(setup) : ""),
                        setup);
}

std::string whyNoKeywords(const Setup& setup) {
  return needsExtensions(setup) || setup.option("format") == "parquet"
             ? phrase("DuckDB answers keyword tasks only from its own tables")
             : "";
}

void install(const Setup& setup, const Job& job) {
  if (needsExtensions(setup)) duckdbFor(setup).makeWithPip(job);
  if (hasStoredFormat(setup)) TableStore::install(job);
  const Installation installation(kName, setup.version);
  installation.make(job, [&](const std::string& folder) {
    installWithPip({"duckdb==" + installation.version()}, folder, job);
  });
  if (setup.version.empty()) TpcExtensions::install(job);
  installDuckdbStream(setup, job);
}

std::vector<std::string> commandOf(const Setup& setup, const std::string& folder) {
  return pythonWorker(duckdbFor(setup).path("bin/python"), "duckdb_worker.py", folder);
}

std::unique_ptr<KeywordEngine> startKeywords(const Setup& setup, const std::string& folder, const Job& job) {
  return startWorker(commandOf(setup, folder), setup, folder, job);
}

std::unique_ptr<SqlEngine> startSql(const Setup& setup, const std::string& folder, const Job& job) {
  if (hasStoredFormat(setup)) return startLakeReader(commandOf(setup, folder), setup, folder, job);
  return std::make_unique<WorkerSql>(commandOf(setup, folder), setup, folder, Json(), job);
}

std::string whyNoLayout(const Setup& setup, const Layout& layout) {
  if (hasStoredFormat(setup)) return whyNoStoredLayout(setup, layout);
  if (formatOf(setup) == "ducklake")
    return whyNotAmong({"partition_by", "sort_by", "compression", "file_size"}, layout, "ducklake");
  if (setup.option("format") == "native")
    return whyNotAmong({"indexes", "sort_by"}, layout, phrase("duckdb with the format native"));
  if (!layout.partitionBy.empty() && !layout.fileSize.empty())
    return phrase("duckdb takes either 'partition_by' or 'file_size'");
  return whyNotAmong({"partition_by", "sort_by", "compression", "file_size"}, layout,
                     phrase("duckdb with the format parquet"));
}

}  // namespace

Driver duckdbDriver() {
  return {
      .name = kName,
      .storage = "memory",
      .access = "pipe",
      .setupKeys = withStreamKeys(withChangeKeys(withLakeKeys(
          {"version", "sql", "settings", "format", "database", "schema", "tables_of", "layout", "prepare"}))),
      .formats = {"parquet", "native", "iceberg", "delta", "ducklake"},
      .readyFormats = {"iceberg", "delta", "ducklake"},
      .sharedFormats = {"iceberg", "delta"},
      .writerOf = [](const std::string& format) { return storesWriterOf(format, kName); },
      .sqlHabits = {.quoting = SqlQuoting::Postgres,
                    .loadsParquet = [](const Setup&) { return true; },
                    .whyNoLayout = whyNoLayout},
      .checkSetup = checkLakeReader,
      .readiness = readiness,
      .install = install,
      .offers = {
          offerOf<KeywordEngine>(startKeywords, {.sql = builtInSql, .whyNot = whyNoKeywords}),
          offerOf<SqlEngine>(startSql), duckdbChangesOffer(), offerOf<ParquetConverter>(startDuckdbConverter),
          offerOf<StreamEngine>(
              startDuckdbStream,
              {.sql = duckdbStreamSql, .whyNot = whyNoDuckdbStream, .readiness = duckdbStreamReadiness}),
          offerOf<WorkloadKit>([](const auto&...) { return std::make_unique<TpcExtensions>(); })}};
}

}  // namespace limno
