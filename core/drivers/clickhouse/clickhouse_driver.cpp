// ClickHouse runs in a worker as the makers' embedded build, chdb. The same worker reaches a server over
// HTTP.

#include "base/programs.h"
#include "capabilities/keyword_engine.h"
#include "drivers/clickhouse/clickhouse_stream.h"
#include "drivers/clickhouse/merge_tree.h"
#include "drivers/common/change_dialect.h"
#include "drivers/common/change_setups.h"
#include "drivers/common/server_login.h"
#include "drivers/common/table_store.h"
#include "drivers/worker/lake_reader.h"
#include "drivers/worker/worker_changes.h"
#include "drivers/worker/worker_keywords.h"
#include "harness/install/installation.h"
#include "harness/install/python_worker.h"
#include "harness/plan/setup_keys.h"
#include "harness/plan/sql_file.h"

namespace limno {
namespace {

constexpr const char* kName = "clickhouse";

void checkSetup(const Setup& setup) {
  checkLoginKeys(setup);
  if (!setup.has("address")) return checkLakeReader(setup);
  if (!setup.version.empty() || hasStoredFormat(setup) || setup.has("tables_of"))
    throw InputError(
        phrase("a ClickHouse server keeps its own version and tables, so it takes no 'version', 'format' or "
               "'tables_of'"));
  for (const std::string& key : withLakeKeys({})) {
    if (setup.has(key))
      throw InputError(phrase("a set-up has either '{}' or '{}', not both", "address", key));
  }
}

// Python's own library is enough to reach a server.
std::string pythonFor(const Setup& setup) {
  return setup.has("address") ? findProgram("python3")
                              : Installation(kName, setup.version).path("bin/python");
}

Readiness readiness(const Setup& setup) {
  if (!setup.has("address")) return withTableStore(Installation(kName, setup.version).readiness(), setup);
  const bool hasPython = !pythonFor(setup).empty();
  return {.ready = hasPython,
          .detail = hasPython ? "" : phrase("python3 is not on the PATH; install it with its venv module")};
}

void install(const Setup& setup, const Job& job) {
  Installation(kName, setup.version).makeWithPip(job);
  if (hasStoredFormat(setup)) TableStore::install(job);
}

std::string whyNoKeywords(const Setup& setup) {
  return setup.has("address") || hasStoredFormat(setup)
             ? phrase("ClickHouse answers keyword tasks only embedded, and from its own tables")
             : "";
}

std::unique_ptr<KeywordEngine> startKeywords(const Setup& setup, const std::string& folder, const Job& job) {
  return startWorker(pythonWorker(pythonFor(setup), "clickhouse_keywords.py", folder), setup, folder, job);
}

std::unique_ptr<SqlEngine> startSql(const Setup& setup, const std::string& folder, const Job& job) {
  checkLoginIsGuarded(setup);
  const std::vector<std::string> command = pythonWorker(pythonFor(setup), "clickhouse_worker.py", folder);
  return hasStoredFormat(setup) ? startLakeReader(command, setup, folder, job)
                                : startMergeTree(command, setup, folder, job);
}

std::string changeSql(const Setup& /*setup*/) {
  return changeSqlFrom({kName});
}

std::string whyNoMergeTreeChanges(const Setup& setup) {
  return hasStoredFormat(setup) ? phrase("ClickHouse takes changes only in its own tables")
                                : whyNoChangesInOwnFolder(setup);
}

std::unique_ptr<ChangeEngine> startChanges(const Setup& setup, const std::string& folder, const Job& job) {
  // Of a part's files, only the .bin files hold rows.
  return startChangeWorker({.command = pythonWorker(pythonFor(setup), "clickhouse_changes.py", folder),
                            .sql = changeSql(setup),
                            .metadataPaths = R"(^(?!.*\.bin$))",
                            .tablesFolder = "clickhouse/store",
                            .takesNested = false},
                           setup, folder, job);
}

std::string whyNoLayout(const Setup& setup, const Layout& layout) {
  if (hasStoredFormat(setup)) return whyNoStoredLayout(setup, layout);
  if (layout.compression == "snappy" || layout.compression == "gzip")
    return phrase("clickhouse compresses with zstd, or by default with LZ4");
  return whyNotAmong({"indexes", "partition_by", "sort_by", "compression"}, layout, kName);
}

}  // namespace

Driver clickhouseDriver() {
  return {.name = kName,
          .storage = "disk",
          .access = "pipe",
          .setupKeys = withStreamKeys(withChangeKeys(
              withLakeKeys({"version", "sql", "settings", "format", "address", "user", "password",
                            "certificate", "schema", "tables_of", "layout", "prepare"}))),
          .formats = {"native", "iceberg", "delta"},
          .readyFormats = {"iceberg", "delta"},
          .sharedFormats = {"iceberg", "delta"},
          .writerOf = [](const std::string& format) { return storesWriterOf(format, kName); },
          .addressSchemes = {"https://", "http://"},
          .sqlHabits = {.quoting = SqlQuoting::Spark,
                        .loadsParquet = hasStoredFormat,
                        .whyNoLayout = whyNoLayout},
          .checkSetup = checkSetup,
          .readiness = readiness,
          .install = install,
          .offers = {offerOf<KeywordEngine>(startKeywords, {.sql = builtInSql, .whyNot = whyNoKeywords}),
                     offerOf<SqlEngine>(startSql),
                     offerOf<ChangeEngine>(startChanges, {.sql = changeSql, .whyNot = whyNoMergeTreeChanges}),
                     clickhouseStreamOffer()}};
}

}  // namespace limno
