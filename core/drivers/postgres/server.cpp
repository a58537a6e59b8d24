#include "drivers/postgres/server.h"

#include <unistd.h>

#include <filesystem>

#include "base/clock.h"
#include "base/cpu_time.h"
#include "base/process_memory.h"
#include "harness/install/installation.h"
#include "harness/plan/budget.h"
#include "harness/plan/plan.h"
#include "text/strings.h"

namespace limno {
namespace {

// Homebrew's libpq has an initdb, but no server.
bool holdsServer(const std::string& programs) {
  return pathExists(joinPath(programs, "initdb")) && pathExists(joinPath(programs, "postgres"));
}

// Returns the folder of the system's own initdb and postgres, or an empty text if there is none.
std::string systemPrograms() {
  if (const std::string initdb = findProgram("initdb"); !initdb.empty()) {
    if (std::string folder = std::filesystem::canonical(initdb).parent_path(); holdsServer(folder))
      return folder;
  }
  // Debian and Homebrew keep each major version off the PATH, as "17" and "postgresql@17".
  std::pair<uint64_t, std::string> newest;
  for (const char* parent : {"/usr/lib/postgresql", "/opt/homebrew/opt", "/usr/local/opt"}) {
    for (const std::string& name : namesInFolder(parent)) {
      const std::string folder = fmt::format("{}/{}/bin", parent, name);
      const uint64_t major = parseWholeNumber(name.substr(name.find('@') + 1)).value_or(0);
      if (holdsServer(folder)) newest = std::max(newest, {major, folder});
    }
  }
  return newest.second;
}

std::string shareOfMemory(const Setup& setup, double share) {
  return fmt::format("{:.0f}kB", static_cast<double>(memoryBudgetOf(setup)) * share / 1024);
}

// The data is thrown away, so nothing is spent on surviving a crash. The cache gets the usual quarter of the
// memory.
std::map<std::string, std::string> serverSettings(const Setup& setup) {
  const int workers = std::max(8, *setup.threads);
  std::map<std::string, std::string> settings = setup.settings;
  settings.insert({{"shared_buffers", shareOfMemory(setup, 0.25)},
                   // Parallel queries would otherwise use /dev/shm, which has only 64 MB in a container.
                   {"min_dynamic_shared_memory", shareOfMemory(setup, 0.25)},
                   {"effective_cache_size", shareOfMemory(setup, 0.75)},
                   {"fsync", "off"},
                   {"full_page_writes", "off"},
                   {"wal_level", "minimal"},
                   {"max_wal_senders", "0"},
                   {"autovacuum", "off"},
                   {"max_connections", std::to_string(kMostClients + 10)},
                   {"max_worker_processes", std::to_string(workers)},
                   {"max_parallel_workers", std::to_string(workers)}});
  return settings;
}

}  // namespace

std::string postgresPrograms(const Setup& setup) {
  const Installation installation("postgres", setup.version);
  if (installation.isComplete()) return installation.path("bin");
  return setup.version.empty() ? systemPrograms() : "";
}

PostgresServer::PostgresServer(Setup setup, const Job& job, const PrivateServerOptions& options)
    : setup_(std::move(setup)) {
  if (setup_.connection.empty())
    private_ =
        std::make_unique<PrivateServer>(postgresPrograms(setup_), serverSettings(setup_), job, options);
}

ConnectionOptions PostgresServer::connection() const {
  return private_ ? private_->connection() : parseConnection(setup_.connection);
}

void PostgresServer::tune(PostgresConnection& session, const std::vector<std::string>& statements,
                          const Job& job) const {
  for (const char* name : {"max_parallel_workers_per_gather", "max_parallel_maintenance_workers"})
    session.execute("SELECT set_config($1, $2, false)", {name, std::to_string(*setup_.threads - 1)}, job);
  // Each process of a query may take `work_mem` several times over. The size of the user's server is unknown.
  session.execute(
      "SELECT set_config('work_mem', $1, false), set_config('maintenance_work_mem', $2, false)",
      private_ ? std::vector{shareOfMemory(setup_, 0.125 / *setup_.threads), shareOfMemory(setup_, 0.25)}
               : std::vector<std::string>{"256MB", "1GB"},
      job);
  for (const std::string& sql : statements) session.execute(sql, {}, job);
  // A private server got all settings at its start, but the statements above may have overridden some.
  const std::string set = private_ ? "SELECT set_config($1, $2, false) FROM pg_settings WHERE lower(name) = "
                                     "lower($1) AND context IN ('user', 'superuser')"
                                   : "SELECT set_config($1, $2, false)";
  for (const auto& [name, value] : setup_.settings) session.execute(set, {name, value}, job);
}

std::optional<double> PostgresServer::cpuSecondsOf(const PostgresConnection& session) const {
  if (!private_) return {};
  // Linux brings a process's count up to date when that goes to sleep, which is just after its reply.
  sleepSeconds(1e-4);
  const std::optional<double> own = limno::cpuSecondsOf(session.serverProcess());
  const std::optional<ProcessStatus> server = processStatusOf(private_->process());
  return own && server ? std::optional(*own + server->endedChildrensSeconds) : std::nullopt;
}

std::optional<uint64_t> PostgresServer::peakMemory() const {
  return private_ ? std::optional(peakMemoryOfProcessTree(private_->process())) : std::nullopt;
}

}  // namespace limno
