// DataFusion runs in a worker. It is also the engine that queries Lance's tables, and is built into
// deltalake.

#include "base/json.h"
#include "drivers/common/change_dialect.h"
#include "drivers/common/change_setups.h"
#include "drivers/worker/worker_changes.h"
#include "drivers/worker/worker_sql.h"
#include "harness/driver.h"
#include "harness/install/installation.h"
#include "harness/install/python_worker.h"
#include "harness/plan/setup_keys.h"

namespace limno {
namespace {

bool isLance(const Setup& setup) {
  return setup.engine == "lance";
}

std::unique_ptr<SqlEngine> startSql(const Setup& setup, const std::string& folder, const Job& job) {
  const std::string python = Installation(setup.engine, setup.version).path("bin/python");
  return std::make_unique<WorkerSql>(pythonWorker(python, "datafusion_worker.py", folder), setup, folder,
                                     Json{{"lance", isLance(setup)}}, job);
}

std::string whyNoLayout(const Setup& setup, const Layout& layout) {
  return whyNotAmong({"sort_by", isLance(setup) ? "indexes" : "compression"}, layout, setup.engine);
}

std::string libraryChangeSql(const Setup& setup) {
  return changeSqlFrom({"library", setup.engine});
}

std::unique_ptr<ChangeEngine> startChanges(const Setup& setup, const std::string& folder, const Job& job) {
  const std::string python = Installation(setup.engine, setup.version).path("bin/python");
  return startChangeWorker({pythonWorker(python, setup.engine + "_changes.py", folder),
                            libraryChangeSql(setup), "/(_delta_log|_versions|_transactions|_indices)/"},
                           setup, folder, job);
}

Offer libraryChanges() {
  return offerOf<ChangeEngine>(startChanges, {.sql = libraryChangeSql, .whyNot = [](const Setup& setup) {
                                                return whyNoChangesInOneMode(setup, false);
                                              }});
}

Driver driverOn(std::string_view name, const std::string& format) {
  return {
      .name = name,
      .storage = "disk",
      .access = "pipe",
      .setupKeys = {"version", "settings", "database", "layout", "prepare"},
      .formats = {format},
      .writerOf =
          [](const std::string& written) { return std::string(written == "lance" ? "lance" : "pyarrow"); },
      .sqlHabits = {.dialect = "datafusion",
                    .quoting = SqlQuoting::Postgres,
                    .loadsParquet = [](const Setup&) { return true; },
                    .whyNoLayout = whyNoLayout,
                    .findsRowsByIndex = format == "lance"},
      .readiness = [](const Setup& setup) { return Installation(setup.engine, setup.version).readiness(); },
      .install = [](const Setup& setup,
                    const Job& job) { Installation(setup.engine, setup.version).makeWithPip(job); },
      .offers = {offerOf<SqlEngine>(startSql)}};
}

}  // namespace

Driver datafusionDriver() {
  return driverOn("datafusion", "parquet");
}

Driver lanceDriver() {
  Driver driver = driverOn("lance", "lance");
  driver.setupKeys = withChangeKeys(driver.setupKeys);
  driver.setupKeys.emplace_back("sql");
  driver.offers.push_back(libraryChanges());
  return driver;
}

Driver deltalakeDriver() {
  Driver driver = driverOn("deltalake", "delta");
  driver.setupKeys = withChangeKeys({"version", "settings", "sql"});
  driver.writerOf = nullptr;
  driver.offers = {libraryChanges()};
  return driver;
}

}  // namespace limno
