#include "drivers/postgres/private_server.h"

#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <filesystem>
#include <set>

#include "base/atomic_file.h"
#include "base/clock.h"
#include "base/error.h"
#include "base/free_port.h"
#include "base/mapped_file.h"
#include "drivers/postgres/connection.h"
#include "drivers/postgres/server_account.h"
#include "harness/engine_error.h"
#include "harness/plan/secrets.h"
#include "tables/values/number_text.h"
#include "text/strings.h"

namespace limno {
namespace {

namespace fs = std::filesystem;

// Texts sort by their bytes, but upper() and ILIKE know all letters, as in the other engines.
#ifdef __APPLE__
constexpr const char* kUnicodeLetters = "en_US.UTF-8";
#else
constexpr const char* kUnicodeLetters = "C.UTF-8";
#endif

// Settings go into a file, because they may hold secrets and other users can read a command line.
std::string configurationText(const std::map<std::string, std::string>& settings) {
  std::string text;
  for (const auto& [written, value] : settings) {
    std::string name = written;
    std::ranges::replace(name, '-', '_');
    if (name.find_first_not_of(std::string(kVariableLetters) + '.') != std::string::npos)
      throw EngineError(phrase("PostgreSQL has no parameter '{}'", excerpt(written)));
    text += name + " = '";
    for (const char c : value) text += c == '\n' ? "\\n" : std::string(c == '\'' || c == '\\' ? 2 : 1, c);
    text += "'\n";
  }
  return text;
}

// The server's socket goes here. Its path is limited to about 100 bytes, and goes in a comma-separated list.
std::string makeServerFolder() {
  const std::string usual = fs::temp_directory_path();
  const bool suits =
      usual.starts_with('/') && usual.size() < 60 && usual.find_first_of(", \"") == std::string::npos;
  // When Limno runs as root, the folder must also be open to all, and short enough for relocate().
  return makeTemporaryFolder(suits && geteuid() != 0 ? usual : "/tmp");
}

// Another account can't reach the folder, and PostgreSQL refuses a disk that has no permissions. In both
// cases the data moves there only while no server runs.
bool canRunIn(const std::string& folder) {
  return !folder.empty() && !serverAccount() &&
         fs::status(parentFolder(folder)).permissions() == fs::perms::owner_all;
}

}  // namespace

PrivateServer::PrivateServer(std::string programs, std::map<std::string, std::string> settings,
                             const Job& job, const PrivateServerOptions& options)
    : folder_(makeServerFolder()),
      keptIn_(options.keptIn),
      data_(canRunIn(keptIn_) ? keptIn_ : joinPath(folder_.path(), "data")) {
  folderWatchdog_.emplace(R"(sleep 2; rm -rf -- "$1")", std::vector{folder_.path()});
  // On macOS, PostgreSQL won't start if the environment names no locale, as in a program run from the Dock.
  const ChildOptions child{
      .folder = folder_.path(), .account = serverAccount(), .environment = {{"LC_ALL", "C"}}};
  const bool hasData = pathExists(keptIn_);
  if (hasData && data_ != keptIn_) runToEnd({"mv", keptIn_, data_}, job.quiet());
  makePrivateFolder(data_);
  if (child.account) handOver(*child.account, programs, job);
  if (!hasData) {
    runToEnd({joinPath(programs, "initdb"), "--pgdata", data_, "--username=limno", "--auth-local=trust",
              "--auth-host=scram-sha-256", "--encoding=UTF8", "--locale=C", "--lc-ctype", kUnicodeLetters,
              "--no-sync"},
             job.quiet(), child);
  }

  if (options.listensOnLoopback) {
    port_ = std::to_string(freeLoopbackPort());
    password_ = randomSecret();
  }
  if (parseReal(trimmed(MappedFile(joinPath(data_, "PG_VERSION")).bytes())) < 14)
    settings.erase("min_dynamic_shared_memory");
  writeFileAtomically(joinPath(data_, "postgresql.auto.conf"), configurationText(settings));
  // Flags override postgresql.auto.conf, so no setting can open the server to the network.
  server_.emplace(loggingTo(joinPath(data_, "log"),
                            {joinPath(programs, "postgres"), "-D", data_, "-h",
                             password_.empty() ? "" : "127.0.0.1", "-k", socketFolder(), "-p", port_}),
                  child);
  serverWatchdog_.emplace(R"(kill -s QUIT "$1")", std::vector{std::to_string(server_->id())});
  try {
    waitUntilUp(job);
    if (!password_.empty())
      PostgresConnection(connection(), job)
          .execute(fmt::format("ALTER ROLE limno PASSWORD '{}'", password_), {}, job);
  } catch (...) {
    stop();
    throw;
  }
}

PrivateServer::~PrivateServer() {
  stop();
}

// Every option is spelled out, so that none of the user's PG… variables can redirect the connection.
ConnectionOptions PrivateServer::connection() const {
  return {{"host", socketFolder()},  {"hostaddr", ""},
          {"port", port_},           {"user", "limno"},
          {"dbname", "postgres"},    {"options", ""},
          {"requirepeer", ""},       {"channel_binding", "disable"},
          {"gssencmode", "disable"}, {"target_session_attrs", "any"}};
}

ConnectionOptions PrivateServer::loopbackConnection() const {
  return {{"host", "127.0.0.1"},   {"port", port_},        {"user", "limno"},
          {"password", password_}, {"dbname", "postgres"}, {"sslmode", "disable"}};
}

// Root's cache folder is closed to others, so the programs are mirrored to where the server's user can run
// them.
void PrivateServer::handOver(Account account, std::string& programs, const Job& job) const {
  fs::permissions(folder_.path(), kOpenToAll);
  if (chown(data_.c_str(), account.user, account.group) != 0)
    throw std::runtime_error(data_ + ": " + lastSystemError());
  if (anyoneCanReach(joinPath(programs, "postgres"))) return;
  for (const char* part : {"bin", "lib", "share"}) {
    if (const fs::path from = joinPath(parentFolder(programs), part); fs::is_directory(from))
      mirror(from, joinPath(folder_.path(), part), job);
  }
  // The programs hold the path that they were installed under, with or without its links resolved.
  for (const std::string& installed :
       std::set<std::string>{parentFolder(programs), fs::canonical(parentFolder(programs))}) {
    for (const char* program : {"bin/initdb", "bin/postgres"})
      relocate(joinPath(folder_.path(), program), installed, folder_.path());
  }
  programs = joinPath(folder_.path(), "bin");
}

void PrivateServer::waitUntilUp(const Job& job) {
  while (!PostgresConnection::isAccepting(connection())) {
    if (server_->hasEnded()) {
      throw std::runtime_error(
          phrase("PostgreSQL did not start: {}", singleLine(endOfLog(joinPath(dataFolder(), "log")))));
    }
    job.checkpoint();
    sleepSeconds(0.01);
  }
}

// After any other way of stopping, PostgreSQL would empty its unlogged tables.
void PrivateServer::keepData(const Job& job) {
  kill(server_->id(), SIGINT);
  for (; !server_->hasEnded(); sleepSeconds(0.005)) job.checkpoint();
  if (data_ != keptIn_) runToEnd({"mv", data_, keptIn_}, job.quiet());
}

// SIGKILL would leave the server's sessions and shared memory behind.
void PrivateServer::stop() {
  kill(server_->id(), SIGQUIT);
  server_->waitForEnd(6);
}

}  // namespace limno
