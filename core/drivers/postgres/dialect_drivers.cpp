// RisingWave and Materialize are reached through PostgreSQL's protocol.

#include "drivers/common/sql_changes.h"
#include "drivers/postgres/connection_string.h"
#include "drivers/postgres/dialect_sql.h"
#include "harness/driver.h"
#include "harness/plan/setup_keys.h"

namespace limno {
namespace {

template <PostgresDialect (*kDialect)()>
Driver dialectDriver(std::string_view name, std::string_view product) {
  return {.name = name,
          .access = "socket",
          .setupKeys = withChangeKeys({"connection", "sql", "settings", "schema", "layout", "prepare"}),
          .connection = {parseConnection, connectionText},
          .needsServer = true,
          .notYetRunAgainst = product,
          .secondsToLoad = 600,
          .sqlHabits = {.quoting = SqlQuoting::Postgres,
                        .whyNoLayout =
                            [](const Setup& setup, const Layout& layout) {
                              return whyNotAmong({"indexes"}, layout, setup.engine);
                            },
                        .findsRowsByIndex = true},
          .checkSetup =
              [](const Setup& setup) {
                if (setup.connection.empty())
                  throw InputError(phrase("{} needs the key '{}'", setup.engine, "connection"));
              },
          .readiness = [](const Setup&) { return Readiness{.ready = true}; },
          .offers = {offerOf<SqlEngine>([](const auto&... arguments) {
                       return startPostgresDialect(kDialect(), arguments...);
                     }),
                     changesBySql()}};
}

}  // namespace

Driver risingWaveDriver() {
  return dialectDriver<risingWaveDialect>("risingwave", "RisingWave");
}

Driver materializeDriver() {
  return dialectDriver<materializeDialect>("materialize", "Materialize");
}

}  // namespace limno
