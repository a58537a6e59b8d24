#include "drivers/duckdb/duckdb_changes.h"

#include "drivers/common/change_dialect.h"
#include "drivers/common/change_setups.h"
#include "drivers/worker/worker_changes.h"
#include "harness/install/installation.h"
#include "harness/install/python_worker.h"
#include "text/strings.h"

namespace limno {
namespace {

bool isDuckLake(const Setup& setup) {
  return formatOf(setup) == "ducklake";
}

std::string duckdbChangeSql(const Setup& setup) {
  return changeSqlFrom({"duckdb", isDuckLake(setup) ? "ducklake" : "duckdb-iceberg"});
}

std::string whyNoDuckdbChanges(const Setup& setup) {
  if (formatOf(setup) == "delta")
    return phrase("DuckDB can't update a Delta table; the engine deltalake can");
  if (!isAmong(formatOf(setup), {"ducklake", "iceberg"}))
    return phrase("DuckDB takes changes in the formats ducklake and iceberg");
  return whyNoChangesInOwnFolder(setup);
}

std::unique_ptr<ChangeEngine> startDuckdbChanges(const Setup& setup, const std::string& folder,
                                                 const Job& job) {
  const std::string python = Installation("duckdb-formats", setup.version).path("bin/python");
  ChangeWorker worker{pythonWorker(python, "duckdb_changes.py", folder), duckdbChangeSql(setup),
                      R"(/metadata/|/catalog\.ducklake(\.wal)?$)"};
  if (!isDuckLake(setup))
    worker.catalogCommand =
        pythonWorker(Installation("lake-store", "").path("bin/python"), "iceberg_catalog.py", folder);
  return startChangeWorker(worker, setup, folder, job);
}

}  // namespace

Offer duckdbChangesOffer() {
  return offerOf<ChangeEngine>(startDuckdbChanges, {.sql = duckdbChangeSql, .whyNot = whyNoDuckdbChanges});
}

}  // namespace limno
