#pragma once

#include "drivers/real/servers.h"

// These real servers on loopback prove the protocols. `./dev test --engines` installs them, on Linux.
namespace limno {

// Moves this process into a network that has nothing but loopback, for good. Throws if the system forbids
// that.
void leaveTheNetwork();

class SqlServer {
 public:
  SqlServer();
  SqlServer(const SqlServer&) = delete;
  SqlServer& operator=(const SqlServer&) = delete;
  virtual ~SqlServer() = default;

  // Returns the keys of a [[setup]].
  virtual std::string keys() const = 0;
  // Returns queries for the names of the schemas, and for the number of statements that read the table `n`.
  virtual std::string schemasSql() const { return "SELECT schema_name FROM information_schema.schemata"; }
  virtual std::string runningSql() const { return {}; }

 protected:
  // Returns the key that trusts the server's certificate. Its user `ada` has the password `hunter2`.
  std::string login() const;

  TempFolder folder;
  int port;
  std::optional<Daemon> daemon;
};

// Each of these demands TLS and a password.
std::unique_ptr<SqlServer> startMariaDb();
std::unique_ptr<SqlServer> startClickhouseServer();
// The engine is "flightsql", or "adbc" with the library of the same driver.
std::unique_ptr<SqlServer> startSail(const std::string& engine);
// This one leaves the network first.
std::unique_ptr<SqlServer> startSnowflakeEmulator();

// Iceberg's own REST server runs behind a gate that is as strict as Polaris. It leaves the network first, as
// it listens on every interface.
class RestCatalog {
 public:
  RestCatalog();

  std::string keys() const;
  std::string warehouse() const { return folder_.path("warehouse"); }

 private:
  TempFolder folder_;
  int port_ = 0;
  std::list<Daemon> daemons_;
};

}  // namespace limno
