// ADBC's drivers run in a worker. resources/engines/adbc_systems.py has what each system needs.

#include "base/json.h"
#include "drivers/common/server_login.h"
#include "drivers/common/sql_changes.h"
#include "drivers/worker/worker_sql.h"
#include "harness/driver.h"
#include "harness/install/installation.h"
#include "harness/install/python_worker.h"
#include "harness/plan/setup_keys.h"

namespace limno {
namespace {

Installation driversFor(const Setup& setup) {
  return {"adbc", setup.version};
}

std::unique_ptr<SqlEngine> startSql(const Setup& setup, const std::string& folder, const Job& job) {
  checkLoginIsGuarded(setup);
  auto engine = std::make_unique<WorkerSql>(
      pythonWorker(driversFor(setup).path("bin/python"), "adbc_worker.py", folder), setup, folder,
      Json{{"system", setup.engine}, {"dialect", dialectOf(setup)}}, job);
  engine->enterSchema(setup, folder, job);
  return engine;
}

void checkSetup(const Setup& setup) {
  if (setup.engine == "adbc") return checkNamesServer(setup, "driver");
  if (setup.engine != "bigquery") checkNamesServer(setup, "address");
  if (setup.engine != "flightsql") checkNamesServer(setup, "catalog_name");
  checkLoginKeys(setup);
}

Driver driverWith(std::string_view name, std::vector<std::string> keys) {
  keys.insert(keys.end(), {"version", "sql", "settings", "schema", "loading", "layout", "prepare"});
  return {.name = name,
          .access = "socket",
          .setupKeys = withChangeKeys(std::move(keys)),
          .needsServer = true,
          .secondsToLoad = 600,
          .sqlHabits = {.whyNoLayout =
                            [](const Setup& setup, const Layout& layout) {
                              return whyNotAmong({"sort_by"}, layout, setup.engine);
                            }},
          .checkSetup = checkSetup,
          .readiness = [](const Setup& setup) { return driversFor(setup).readiness(); },
          .install = [](const Setup& setup, const Job& job) { driversFor(setup).makeWithPip(job); },
          .offers = {offerOf<SqlEngine>(startSql), changesBySql()}};
}

}  // namespace

Driver adbcDriver() {
  return driverWith("adbc", {"driver", "dialect", "address", "user", "password"});
}

Driver flightSqlDriver() {
  Driver driver = driverWith("flightsql", {"dialect", "address", "user", "password", "token", "certificate"});
  driver.addressSchemes = {"grpc+tls://", "grpc://", "grpc+tcp://"};
  return driver;
}

Driver snowflakeDriver() {
  Driver driver = driverWith("snowflake", {"address", "user", "password", "token", "catalog_name"});
  driver.addressSchemes = {"https://", "http://"};
  driver.notYetRunAgainst = "Snowflake";
  driver.sqlHabits.quoting = SqlQuoting::Spark;
  return driver;
}

Driver bigQueryDriver() {
  Driver driver = driverWith("bigquery", {"catalog_name"});
  driver.notYetRunAgainst = "BigQuery";
  driver.sqlHabits.quoting = SqlQuoting::Spark;
  driver.sqlHabits.nameQuote = '`';
  return driver;
}

}  // namespace limno
