#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "drivers/postgres/own_schema.h"
#include "drivers/postgres/private_server.h"
#include "harness/plan/setup.h"

namespace limno {

// The folder of the initdb and postgres that a private server would run; empty if there is none. The system's
// own stand in for the pinned version, but never for one that the set-up names.
std::string postgresPrograms(const Setup& setup);

// The server of a set-up: the user's, or a private one.
class PostgresServer {
 public:
  PostgresServer(Setup setup, const Job& job, PrivateServer::Reach reach = PrivateServer::Reach::SocketFile);

  ConnectionOptions connection() const;
  bool isPrivate() const { return private_ != nullptr; }
  // Of a private one that was started for that.
  ConnectionOptions loopbackConnection() const { return private_->loopbackConnection(); }
  // Gives a session the set-up's threads, then runs the statements, and then applies the set-up's settings.
  void tune(PostgresConnection& session, const std::vector<std::string>& statements, const Job& job) const;
  std::optional<uint64_t> peakMemory() const;

 private:
  Setup setup_;
  std::unique_ptr<PrivateServer> private_;
};

}  // namespace limno
