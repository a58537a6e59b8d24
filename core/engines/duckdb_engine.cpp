// In a worker: DuckDB's C library clashes with the system's C++ library in one process.

#include "base/atomic_file.h"
#include "base/paths.h"
#include "base/resources.h"
#include "engines/installation.h"
#include "engines/worker/worker_engine.h"

namespace limno {
namespace {

constexpr const char* kName = "duckdb";

void install(const std::string& version, const Job& job) {
  const Installation installation(kName, version);
  installation.make(
      job, [&](const std::string& folder) { installWithPip("duckdb", installation.version(), folder, job); });
}

std::unique_ptr<KeywordEngine> start(const Setup& setup, const std::string& folder, const Job& job) {
  const std::string script = joinPath(folder, "duckdb_worker.py");
  writeFileAtomically(script, resourceText("engines/duckdb_worker.py"));
  // With -I, no module comes from anywhere but the installation.
  return startWorker({Installation(kName, setup.version).path("bin/python"), "-I", script}, setup, folder,
                     job);
}

}  // namespace

Engine duckdbEngine() {
  return {.name = kName,
          .storage = "memory",
          .access = "pipe",
          .setupKeys = {"version", "sql", "settings"},
          .readiness = [](const Setup& setup) { return Installation(kName, setup.version).readiness(); },
          .install = install,
          .startKeywordEngine = start};
}

}  // namespace limno
