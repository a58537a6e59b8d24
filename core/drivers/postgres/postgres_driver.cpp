#include <set>

#include "base/phrase.h"
#include "capabilities/graph_tables.h"
#include "capabilities/keyword_engine.h"
#include "capabilities/sql_engine.h"
#include "drivers/common/sql_changes.h"
#include "drivers/postgres/connection_string.h"
#include "drivers/postgres/dialect_sql.h"
#include "drivers/postgres/postgres_source.h"
#include "drivers/postgres/postgres_sql.h"
#include "drivers/postgres/server.h"
#include "drivers/postgres/table_loader.h"
#include "harness/driver.h"
#include "harness/install/installation.h"
#include "harness/plan/setup_keys.h"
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

class PostgresClient : public KeywordClient {
 public:
  PostgresClient(PostgresConnection connection, const SqlFile& sql, int radius)
      : connection_(std::move(connection)), sql_(sql), radius_(radius) {}

  TaskResult answer(const TaskRequest& request, const Job& job) override {
    const std::string name = taskName(request.task);
    if (!prepared_.contains(request.task)) {
      connection_.prepareQuery(name, sql_.statement(name, radius_), job);
      prepared_.insert(request.task);
    }
    TaskResult result{emptyAnswer(request.task)};
    connection_.executePrepared(name,
                                {arrayParameter(request.query.keywords), std::to_string(request.query.top)},
                                job, [&](const Row& row) { addRow(row, result.answer); });
    return result;
  }

 private:
  PostgresConnection connection_;
  const SqlFile& sql_;
  int radius_;
  std::set<Task> prepared_;
};

class PostgresEngine : public KeywordEngine {
 public:
  PostgresEngine(const Setup& setup, const Job& job)
      : sql_(SqlFile::of(setup)),
        server_(setup, job),
        schema_(server_.connection(), job),
        loader_(openSession(job)) {}

  EngineFacts facts() const override { return {schema_.serverVersion(), "disk", sqlTasks()}; }
  void clear(const Job& job) override { schema_.makeAnew(job); }

  void load(const KeywordData& data, const Job& job) override {
    radius_ = data.radius;
    for (const std::string& sql : sql_.statements("create", radius_)) loader_.execute(sql, {}, job);
    for (const char* table : kGraphTables) loader_.copyInto(table, tablePath(data.tablesFolder, table), job);
    for (const std::string& sql : sql_.statements("index", radius_)) loader_.execute(sql, {}, job);
  }

  IndexReport describeIndex(const Job& job) override {
    IndexReport report;
    loader_.execute(sql_.statement("size"), {}, job, [&](const Row& row) { report.bytes = row.whole(0); });
    return report;
  }

  std::unique_ptr<KeywordClient> connect(int /*number*/, const Job& job) override {
    return std::make_unique<PostgresClient>(openSession(job), sql_, radius_);
  }

  std::optional<uint64_t> peakMemory() const override { return server_.peakMemory(); }

 private:
  PostgresConnection openSession(const Job& job) const {
    PostgresConnection session = schema_.connect(job);
    server_.tune(session, sql_.statements("session"), job);
    schema_.putFirst(session, job);
    return session;
  }

  SqlFile sql_;
  PostgresServer server_;
  OwnSchema schema_;
  PostgresConnection loader_;
  int radius_ = 0;
};

std::unique_ptr<KeywordEngine> startKeywords(const Setup& setup, const std::string& /*folder*/,
                                             const Job& job) {
  return std::make_unique<PostgresEngine>(setup, job);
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
          .offers = {offerOf<KeywordEngine>(startKeywords, {.sql = builtInSql}),
                     offerOf<SqlEngine>(startPostgresSql), changesBySql(postgresChangeSetups, fitForChanges),
                     offerOf<SourceDatabase>(startPostgresSource)}};
}

}  // namespace limno
