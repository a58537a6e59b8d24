#include "drivers/duckdb/duckdb_stream.h"

#include "drivers/common/stream_setups.h"
#include "drivers/common/stream_sql.h"
#include "drivers/worker/embedded_stream.h"
#include "harness/install/installation.h"
#include "harness/install/python_worker.h"

namespace limno {
namespace {

// The clients of Kafka and PostgreSQL have an installation of their own, so that no other suite depends on
// them.
Installation installationOf(const Setup& setup) {
  return {"duckdb-stream", Installation("duckdb", setup.version).version()};
}

}  // namespace

std::unique_ptr<StreamEngine> startDuckdbStream(const Setup& setup, const std::string& folder,
                                                const Job& job) {
  return startEmbeddedStream(
      pythonWorker(installationOf(setup).path("bin/python"), "duckdb_stream.py", folder), setup, folder, job);
}

std::string duckdbStreamSql(const Setup& /*setup*/) {
  return streamSqlText({"duckdb"}, "double");
}

std::string whyNoDuckdbStream(const Setup& setup) {
  if (!setup.has("database") && setup.option("format", "native") == "native")
    return whyNotForJob(setup, {.readsLog = true});
  return phrase("DuckDB takes a stream into a database file of Limno's own, and nowhere else");
}

Readiness duckdbStreamReadiness(const Setup& setup) {
  if (installationOf(setup).isComplete()) return {.ready = true};
  return {.detail = phrase("its clients for Kafka and PostgreSQL are not installed; run '{}'",
                           Installation("duckdb", setup.version).command("duckdb"))};
}

void installDuckdbStream(const Setup& setup, const Job& job) {
  installationOf(setup).makeWithPip(job);
}

}  // namespace limno
