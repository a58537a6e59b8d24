#include "engines/postgres/postgres_engine.h"

#include <unistd.h>

#include <filesystem>
#include <set>

#include "base/phrase.h"
#include "base/process_memory.h"
#include "engines/graph_tables.h"
#include "engines/installation.h"
#include "engines/postgres/own_schema.h"
#include "engines/postgres/private_server.h"
#include "engines/sql_file.h"
#include "measure/plan.h"
#include "text/strings.h"

namespace limno {
namespace {

constexpr const char* kName = "postgres";

// The folder of the system's own initdb and postgres; empty if there is none.
std::string systemPrograms() {
  if (const std::string initdb = findProgram("initdb"); !initdb.empty())
    return std::filesystem::canonical(initdb).parent_path();
  std::pair<uint64_t, std::string> newest;
  for (const std::string& major : namesInFolder("/usr/lib/postgresql")) {
    const std::string folder = fmt::format("/usr/lib/postgresql/{}/bin", major);
    if (pathExists(joinPath(folder, "initdb")))
      newest = std::max(newest, {parseWholeNumber(major).value_or(0), folder});
  }
  return newest.second;
}

Readiness readiness(const Setup& setup) {
  if (!setup.connection.empty()) return {.ready = true};
  const Installation installation(kName, setup.version);
  const std::string programs = postgresPrograms(setup);
  if (installation.isWhole() || programs.empty()) return installation.readiness();
  return {.ready = true,
          .detail = findConda().empty()
                        ? phrase("the system's own, in {}; installing {} takes micromamba, mamba or conda",
                                 programs, installation.version())
                        : phrase("the system's own, in {}", programs)};
}

void install(const std::string& version, const Job& job) {
  const Installation installation(kName, version);
  if (!installation.isWhole() && findConda().empty()) {
    if (!postgresPrograms({.version = version}).empty()) return;
    throw std::runtime_error(
        phrase("installing PostgreSQL {} takes micromamba, mamba or conda; Limno can also use the system's "
               "own PostgreSQL, or a server that a set-up names",
               installation.version()));
  }
  installation.make(job, [&](const std::string& folder) {
    installWithConda("postgresql", installation.version(), folder, job);
  });
}

// The data is thrown away, so nothing is spent on surviving a crash. The cache gets the usual quarter of
// memory.
std::map<std::string, std::string> serverSettings(const Setup& setup) {
  const int64_t megabytes = sysconf(_SC_PHYS_PAGES) / 1024 * sysconf(_SC_PAGESIZE) / 1024;
  const int workers = std::max(8, *setup.threads);
  std::map<std::string, std::string> settings = setup.settings;
  settings.insert({{"shared_buffers", fmt::format("{}MB", std::min<int64_t>(megabytes / 4, 2048))},
                   {"fsync", "off"},
                   {"full_page_writes", "off"},
                   {"wal_level", "minimal"},
                   {"max_wal_senders", "0"},
                   {"autovacuum", "off"},
                   {"max_connections", std::to_string(kMostClients + 10)},
                   {"max_worker_processes", std::to_string(workers)},
                   {"max_parallel_workers", std::to_string(workers)},
                   {"dynamic_shared_memory_type", "mmap"}});
  return settings;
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
      : setup_(setup),
        sql_(SqlFile::of(setup)),
        server_(setup.connection.empty()
                    ? std::make_unique<PrivateServer>(postgresPrograms(setup), serverSettings(setup), job)
                    : nullptr),
        schema_(server_ ? server_->connection() : parseConnection(setup.connection), job),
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

  std::optional<uint64_t> peakMemory() const override {
    return server_ ? std::optional(peakMemoryOfFamily(server_->process())) : std::nullopt;
  }

 private:
  PostgresConnection openSession(const Job& job) const {
    PostgresConnection session = schema_.connect(job);
    for (const char* name : {"max_parallel_workers_per_gather", "max_parallel_maintenance_workers"})
      session.execute("SELECT set_config($1, $2, false)", {name, std::to_string(*setup_.threads - 1)}, job);
    for (const std::string& sql : sql_.statements("session")) session.execute(sql, {}, job);
    // A private server has them all from its start, but the SQL above may have overridden some.
    const std::string set = server_ ? "SELECT set_config($1, $2, false) FROM pg_settings WHERE lower(name) = "
                                      "lower($1) AND context IN ('user', 'superuser')"
                                    : "SELECT set_config($1, $2, false)";
    for (const auto& [name, value] : setup_.settings) session.execute(set, {name, value}, job);
    schema_.putFirst(session, job);
    return session;
  }

  Setup setup_;
  SqlFile sql_;
  std::unique_ptr<PrivateServer> server_;
  OwnSchema schema_;
  PostgresConnection loader_;
  int radius_ = 0;
};

}  // namespace

std::string postgresPrograms(const Setup& setup) {
  const Installation installation(kName, setup.version);
  if (installation.isWhole()) return installation.path("bin");
  return setup.version.empty() ? systemPrograms() : "";
}

Engine postgresEngine() {
  return {.name = kName,
          .storage = "disk",
          .access = "socket",
          .setupKeys = {"version", "connection", "sql", "settings"},
          .readiness = readiness,
          .install = install,
          .startKeywordEngine = [](const Setup& setup, const std::string&, const Job& job)
              -> std::unique_ptr<KeywordEngine> { return std::make_unique<PostgresEngine>(setup, job); }};
}

}  // namespace limno
