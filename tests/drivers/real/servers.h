#pragma once

#include <list>

#include "base/programs.h"
#include "drivers/trino/private_trino.h"
#include "support/files.h"

// These real servers on loopback stand for a user's own.
namespace limno {

// A daemon logs to a file and dies with the test.
class Daemon {
 public:
  // Returns once the log has these words.
  Daemon(std::vector<std::string> command, const std::string& log, const std::string& readyWords);

 private:
  ChildProcess child_;
  Watchdog watchdog_;
};

// This server is SeaweedFS with the bucket `lake`. It puts its keys into the environment.
class S3Server {
 public:
  S3Server();

  std::string endpoint() const;
  // Returns the keys of a [[setup]].
  std::string keys() const;
  // Returns the bucket's listing in XML.
  std::string objects() const;
  void put(const std::string& name) const;
  std::string get(const std::string& name) const { return request("GET", "/lake/" + name); }

 private:
  std::string request(const std::string& method, const std::string& path) const;

  TempFolder folder_;
  int port_;
  std::optional<Daemon> server_;
};

// The cluster has a standalone master, and two workers with one core each.
class SparkCluster {
 public:
  SparkCluster();

  const std::string& master() const { return master_; }
  // Counts the workers that have finished a task.
  int busyWorkers() const;

 private:
  TempFolder folder_;
  std::string master_;
  std::list<Daemon> daemons_;
};

// This Trino runs behind TLS with an empty catalog. The user `ada` has the password `hunter2`, or a token.
class GuardedTrino {
 public:
  GuardedTrino();

  // Returns the keys of a [[setup]], except those of the user and the certificate.
  std::string keys() const;
  std::string certificate() const { return folder_.path("certificate.pem"); }
  std::string token() const { return readBytes(folder_.path("token")); }
  // This access has no TLS, as when Limno reaches a private server.
  HttpClient::Access plainAccess() const { return server_->access(); }
  std::string plainAddress() const { return server_->address(); }

 private:
  TempFolder folder_;
  int port_;
  std::optional<PrivateTrino> server_;
};

}  // namespace limno
