#include "drivers/common/server_login.h"
#include "drivers/common/sql_changes.h"
#include "drivers/mysql/mysql_sql.h"
#include "harness/driver.h"
#include "harness/plan/setup_keys.h"

namespace limno {

Driver mysqlDriver() {
  return {.name = "mysql",
          .storage = "disk",
          .access = "socket",
          .setupKeys = withChangeKeys({"address", "user", "password", "certificate", "sql", "settings",
                                       "schema", "layout", "prepare"}),
          .addressSchemes = {"mysql://", "mysql+plain://"},
          .needsServer = true,
          .secondsToLoad = 600,
          .sqlHabits = {.quoting = SqlQuoting::Spark,
                        .nameQuote = '`',
                        .whyNoLayout =
                            [](const Setup&, const Layout& layout) {
                              return whyNotAmong({"indexes"}, layout, "mysql");
                            },
                        .findsRowsByIndex = true},
          .checkSetup = [](const Setup& setup) { checkNamesServer(setup, "address"); },
          .readiness = [](const Setup&) { return Readiness{.ready = true}; },
          .offers = {offerOf<SqlEngine>(startMysqlSql), changesBySql()}};
}

Driver starRocksDriver() {
  Driver driver = mysqlDriver();
  driver.name = "starrocks";
  driver.setupKeys.emplace_back("load_address");
  driver.notYetRunAgainst = "StarRocks";
  driver.sqlHabits.findsRowsByIndex = false;
  driver.sqlHabits.whyNoLayout = [](const Setup&, const Layout& layout) {
    return whyNotAmong({"partition_by", "sort_by", "buckets"}, layout, "starrocks");
  };
  return driver;
}

}  // namespace limno
