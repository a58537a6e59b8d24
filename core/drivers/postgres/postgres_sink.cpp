#include "drivers/postgres/postgres_sink.h"

#include "base/json.h"
#include "base/phrase.h"
#include "drivers/common/stream_setups.h"
#include "drivers/postgres/connection_string.h"
#include "harness/plan/budget.h"
#include "harness/plan/secrets.h"
#include "harness/plan/setup_keys.h"
#include "harness/plan/setup_options.h"

namespace limno {
namespace {

// A private server that ingests a stream keeps fsync and autovacuum on, as a server that takes writes would.
Setup serverOf(const Setup& setup) {
  Setup server{
      .name = "postgres", .engine = "postgres", .threads = setup.threads, .connection = setup.connection};
  if (!setup.connection.empty()) return server;
  // The job that writes to the server needs memory too.
  server.memory = fmt::format("{} B", memoryBudgetOf(setup) / 2);
  server.settings = settingsUnder(setup, kSinkSettings);
  server.settings.insert({{"fsync", "on"},
                          {"full_page_writes", "on"},
                          {"max_wal_size", "4GB"},
                          {"autovacuum", "on"},
                          {"autovacuum_naptime", "10s"}});
  return server;
}

void expectTcpHost(const std::string& host) {
  if (host.starts_with('/') || host.starts_with('@'))
    throw InputError(phrase("Java reaches PostgreSQL over TCP alone, so 'connection' must name a host"));
}

Json jdbcProperties(const ConnectionOptions& options) {
  expectTcpHost(options.at("host"));
  Json properties = Json::object();
  const std::vector<std::pair<std::string, std::string>> names{
      {"host", "PGHOST"},       {"port", "PGPORT"},     {"dbname", "PGDBNAME"},        {"user", "user"},
      {"password", "password"}, {"sslmode", "sslmode"}, {"sslrootcert", "sslrootcert"}};
  for (const auto& [ours, theirs] : names) {
    if (options.contains(ours)) properties[theirs] = options.at(ours);
  }
  return properties;
}

void checkPostgresSink(const Setup& setup) {
  if (setup.connection.empty()) return;
  if (!settingsUnder(setup, kSinkSettings).empty())
    throw InputError(
        phrase("settings that start with '{}' are for a private server, so they can't go with "
               "'connection'",
               kSinkSettings));
  if (!isVariable(setup.connection)) expectTcpHost(parseConnection(setup.connection)["host"]);
}

}  // namespace

Driver intoPostgres(Driver driver) {
  driver.storage = "disk";
  driver.access = "socket";
  driver.setupKeys = withStreamKeys({"version", "connection", "sql", "settings"});
  driver.connection = {parseConnection, connectionText};
  driver.secondsToLoad = 600;
  driver.checkSetup = checkPostgresSink;
  return driver;
}

std::string whyNoPostgresSink(const Setup& setup) {
  return whyNotForJob(setup, {});
}

Readiness withPostgresSink(Readiness readiness, const Setup& setup) {
  const Readiness server = findDriver("postgres").readiness(serverOf(setup));
  if (!readiness.ready || server.ready) return readiness;
  return {false, readiness.version, "PostgreSQL: " + server.detail};
}

PostgresSink::PostgresSink(const Setup& setup, const Job& job)
    : sql_(setup),
      server_(serverOf(setup), job, {.listensOnLoopback = true}),
      schema_(server_.connection(), job),
      session_(schema_.connect(job)),
      threads_(*setup.threads) {}

void PostgresSink::load(const std::vector<StagedTable>& tables, const Job& job) {
  for (const StagedTable& table : tables) {
    session_.execute(fmt::format("CREATE TABLE {} ({}, PRIMARY KEY ({}))", table.name,
                                 columnList(table.columns), nameList(table.key)),
                     {}, job);
    session_.copyInto(table.name, table.path, job);
    session_.execute("VACUUM ANALYZE " + table.name, {}, job);
  }
}

Json PostgresSink::prepare(const StreamTask& task, const Job& job) {
  for (const std::string& sql : sql_.statements("create")) session_.execute(sql, {}, job);
  // An exactly-once job commits each partition's next offset along with its rows.
  session_.execute("DROP TABLE IF EXISTS limno_offsets", {}, job);
  session_.execute(fmt::format("CREATE TABLE limno_offsets AS SELECT generate_series(0, {}) AS partition, "
                               "0::bigint AS next_offset",
                               task.partitions - 1),
                   {}, job);
  Json description = sql_.describe(task);
  Json& jdbc = description["jdbc"] =
      jdbcProperties(server_.isPrivate() ? server_.loopbackConnection() : session_.resolvedOptions());
  jdbc["currentSchema"] = schema_.name();
  // OwnSchema finds the job's sessions by this name when it ends them.
  jdbc["ApplicationName"] = schema_.name();
  jdbc["options"] = fmt::format("-c max_parallel_workers_per_gather={}", threads_ - 1);
  return description;
}

std::optional<uint64_t> PostgresSink::peakMemoryWith(std::optional<uint64_t> jobBytes) const {
  const std::optional<uint64_t> own = server_.peakMemory();
  return own && jobBytes ? std::optional(*own + *jobBytes) : std::nullopt;
}

}  // namespace limno
