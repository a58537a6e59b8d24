#pragma once

#include <map>
#include <optional>
#include <string>

#include "base/paths.h"
#include "base/programs.h"
#include "drivers/postgres/connection_string.h"

namespace limno {

// This class runs a PostgreSQL server in a temporary folder, reached by a socket file that only its owner can
// open. The server and the folder are removed with this object, or when this process dies.
class PrivateServer {
 public:
  // Loopback adds a port with a random password, for clients that can't use a socket file.
  enum class Reach : uint8_t { SocketFile, Loopback };

  // `programs` is the folder that holds initdb and postgres.
  PrivateServer(std::string programs, const std::map<std::string, std::string>& settings, const Job& job,
                Reach reach = Reach::SocketFile);
  PrivateServer(const PrivateServer&) = delete;
  PrivateServer& operator=(const PrivateServer&) = delete;
  ~PrivateServer();

  ConnectionOptions connection() const;
  ConnectionOptions loopbackConnection() const;
  int process() const { return server_->id(); }

 private:
  std::string dataFolder() const { return joinPath(folder_.path(), "data"); }
  void handOver(Account account, std::string& programs, const Job& job) const;
  void waitUntilUp(const Job& job);
  void stop();

  ScratchFolder folder_;
  std::string port_ = "5432";
  std::string password_;
  std::optional<Watchdog> folderWatchdog_;
  std::optional<ChildProcess> server_;
  std::optional<Watchdog> serverWatchdog_;
};

}  // namespace limno
