// In a worker: DuckDB's C library clashes with the system's C++ library in one process.

#include "engines/installation.h"
#include "engines/sql_engine.h"
#include "engines/stream/duckdb_stream.h"
#include "engines/tpcds_kit.h"
#include "engines/worker/python_worker.h"
#include "engines/worker/worker_engine.h"

namespace limno {
namespace {

constexpr const char* kName = "duckdb";

void install(const Setup& setup, const Job& job) {
  const Installation installation(kName, setup.version);
  installation.make(job, [&](const std::string& folder) {
    installWithPip({"duckdb==" + installation.version()}, folder, job);
  });
  if (setup.version.empty()) installTpcdsKit(job);
  installDuckdbStream(setup, job);
}

std::vector<std::string> commandOf(const Setup& setup, const std::string& folder) {
  return pythonWorker(Installation(kName, setup.version).path("bin/python"), "duckdb_worker.py", folder);
}

}  // namespace

Engine duckdbEngine() {
  return {
      .name = kName,
      .storage = "memory",
      .access = "pipe",
      .setupKeys = {"version", "sql", "settings", "format", "database"},
      .formats = {"parquet", "native"},
      .readiness = [](const Setup& setup) { return Installation(kName, setup.version).readiness(); },
      .install = install,
      .startKeywordEngine =
          [](const Setup& setup, const std::string& folder, const Job& job) {
            if (setup.option("format") == "parquet")
              throw EngineError(phrase("DuckDB answers keyword tasks from its own tables, not from Parquet"));
            return startWorker(commandOf(setup, folder), setup, folder, job);
          },
      .startSqlEngine =
          [](const Setup& setup, const std::string& folder, const Job& job) {
            return startSqlWorker(commandOf(setup, folder), setup, folder, job);
          },
      .startStreamEngine = startDuckdbStream,
      .streamSql = duckdbStreamSql,
      .whyNoStream = whyNoDuckdbStream,
      .streamReadiness = duckdbStreamReadiness};
}

}  // namespace limno
