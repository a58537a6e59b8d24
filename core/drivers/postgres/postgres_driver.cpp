
#include "base/phrase.h"
#include "capabilities/keyword_engine.h"
#include "capabilities/sql_engine.h"
#include "drivers/common/sql_changes.h"
#include "drivers/postgres/connection_string.h"
#include "drivers/postgres/postgres_keywords.h"
#include "drivers/postgres/postgres_source.h"
#include "drivers/postgres/postgres_sql.h"
#include "drivers/postgres/server.h"
#include "drivers/postgres/table_loader.h"
#include "harness/driver.h"
#include "harness/install/installation.h"
#include "harness/install/package_tools.h"
#include "harness/plan/setup_keys.h"
#include "harness/plan/setup_options.h"
#include "harness/plan/sql_file.h"

namespace limno {
namespace {

constexpr const char* kName = "postgres";

Readiness readiness(const Setup& setup) {
  if (!setup.connection.empty()) return {.ready = true};
  const Installation installation(kName, setup.version);
  const std::string programs = postgresPrograms(setup);
  if (installation.isComplete() || programs.empty()) return installation.readiness();
  return {.ready = true,
          .detail = findConda().empty()
                        ? phrase("the system's own, in {}; installing {} takes micromamba, mamba or conda",
                                 programs, installation.version())
                        : phrase("the system's own, in {}", programs)};
}

void checkSetup(const Setup& setup) {
  if (!setup.version.empty() && !setup.connection.empty())
    throw InputError(phrase("'version' chooses a private server, so it can't go with 'connection'"));
  if (setup.has("schema") && setup.connection.empty())
    throw InputError(phrase("'{}' goes with '{}' only", "schema", "connection"));
}

void install(const Setup& setup, const Job& job) {
  const Installation installation(kName, setup.version);
  if (!installation.isComplete() && findConda().empty()) {
    if (!postgresPrograms(setup).empty()) return;
    throw std::runtime_error(
        phrase("installing PostgreSQL {} takes micromamba, mamba or conda; Limno can also use the system's "
               "own PostgreSQL, or a server that a set-up names",
               installation.version()));
  }
  installation.make(job, [&](const std::string& folder) {
    installWithConda("postgresql", installation.version(), folder, job);
  });
}

// A table that takes changes needs its log and its vacuum. Like the lake formats, it is not flushed to disk.
Setup fitForChanges(Setup setup) {
  if (setup.connection.empty())
    setup.settings.insert({{"wal_level", "replica"}, {"full_page_writes", "on"}, {"autovacuum", "on"}});
  return setup;
}

std::vector<Setup> postgresChangeSetups() {
  return {{kName, kName},
          {.name = "postgres-deferred", .engine = kName, .options = {{"mode", kDeferredMode}}}};
}

}  // namespace

Driver postgresDriver() {
  return {.name = kName,
          .storage = "disk",
          .access = "socket",
          .setupKeys =
              withChangeKeys({"version", "connection", "sql", "settings", "schema", "layout", "prepare"}),
          .connection = {parseConnection, connectionText},
          .sqlHabits = {.quoting = SqlQuoting::Postgres,
                        .whyNoLayout = whyNoPostgresLayout,
                        .findsRowsByIndex = true},
          .checkSetup = checkSetup,
          .readiness = readiness,
          .install = install,
          .offers = {offerOf<KeywordEngine>(startPostgresKeywords, {.sql = builtInSql}),
                     offerOf<SqlEngine>(startPostgresSql), changesBySql(postgresChangeSetups, fitForChanges),
                     offerOf<SourceDatabase>(startPostgresSource)}};
}

}  // namespace limno
