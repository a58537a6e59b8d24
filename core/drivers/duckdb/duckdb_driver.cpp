// DuckDB runs in a worker, because its C library clashes with the system's C++ library in one process.

#include "capabilities/keyword_engine.h"
#include "capabilities/sql_engine.h"
#include "capabilities/stream_engine.h"
#include "drivers/duckdb/duckdb_stream.h"
#include "drivers/duckdb/tpc_extensions.h"
#include "drivers/worker/worker_driver.h"
#include "harness/driver.h"
#include "harness/install/installation.h"
#include "harness/install/python_worker.h"
#include "harness/plan/sql_file.h"

namespace limno {
namespace {

constexpr const char* kName = "duckdb";

void install(const Setup& setup, const Job& job) {
  const Installation installation(kName, setup.version);
  installation.make(job, [&](const std::string& folder) {
    installWithPip({"duckdb==" + installation.version()}, folder, job);
  });
  if (setup.version.empty()) TpcExtensions::install(job);
  installDuckdbStream(setup, job);
}

std::vector<std::string> commandOf(const Setup& setup, const std::string& folder) {
  return pythonWorker(Installation(kName, setup.version).path("bin/python"), "duckdb_worker.py", folder);
}

std::unique_ptr<KeywordEngine> startKeywords(const Setup& setup, const std::string& folder, const Job& job) {
  if (setup.option("format") == "parquet")
    throw EngineError(phrase("DuckDB answers keyword tasks from its own tables, not from Parquet"));
  return startWorker(commandOf(setup, folder), setup, folder, job);
}

std::unique_ptr<SqlEngine> startSql(const Setup& setup, const std::string& folder, const Job& job) {
  return startSqlWorker(commandOf(setup, folder), setup, folder, job);
}

std::string whyNoLayout(const Setup& setup, const Layout& layout) {
  if (setup.option("format") == "native")
    return whyNotAmong({"indexes", "sort_by"}, layout, phrase("duckdb with the format native"));
  if (!layout.partitionBy.empty() && !layout.fileSize.empty())
    return phrase("duckdb takes either 'partition_by' or 'file_size'");
  return whyNotAmong({"partition_by", "sort_by", "compression", "file_size"}, layout,
                     phrase("duckdb with the format parquet"));
}

}  // namespace

Driver duckdbDriver() {
  return {.name = kName,
          .storage = "memory",
          .access = "pipe",
          .setupKeys = {"version", "sql", "settings", "format", "database", "layout", "prepare"},
          .formats = {"parquet", "native"},
          .sqlHabits = {.quoting = SqlQuoting::Postgres,
                        .loadsParquet = [](const Setup&) { return true; },
                        .whyNoLayout = whyNoLayout},
          .readiness = [](const Setup& setup) { return Installation(kName, setup.version).readiness(); },
          .install = install,
          .offers = {offerOf<KeywordEngine>(startKeywords, {.sql = builtInSql}), offerOf<SqlEngine>(startSql),
                     offerOf<StreamEngine>(startDuckdbStream, {.sql = duckdbStreamSql,
                                                               .whyNot = whyNoDuckdbStream,
                                                               .readiness = duckdbStreamReadiness}),
                     offerOf<WorkloadKit>([](const auto&...) { return std::make_unique<TpcExtensions>(); })}};
}

}  // namespace limno
