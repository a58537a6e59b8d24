#pragma once

#include <list>

#include "base/programs.h"
#include "drivers/trino/private_trino.h"
#include "support/files.h"

// Real servers on loopback that stand for a user's own.
namespace limno {

// Those that come from conda-forge are absent where there is no conda.
bool hasTrino();
bool hasS3Server();

// A program that logs to a file and dies with the test.
class Daemon {
 public:
  // Returns once the log has these words.
  Daemon(std::vector<std::string> command, const std::string& log, const std::string& readyWords);

 private:
  ChildProcess child_;
  Watchdog watchdog_;
};

// SeaweedFS with the bucket `lake`. It puts its keys into the environment.
class S3Server {
 public:
  S3Server();

  std::string endpoint() const;
  // The keys of a [[setup]].
  std::string keys() const;
  // The bucket's listing, in XML.
  std::string objects() const;
  void put(const std::string& name) const;

 private:
  std::string request(const std::string& method, const std::string& path) const;

  TempFolder folder_;
  int port_;
  std::optional<Daemon> server_;
};

// A standalone master and two workers with one core each.
class SparkCluster {
 public:
  SparkCluster();

  const std::string& master() const { return master_; }
  // Of those that have finished a task.
  int busyWorkers() const;

 private:
  TempFolder folder_;
  std::string master_;
  std::list<Daemon> daemons_;
};

// Trino behind TLS, for the user `ada` with the password `hunter2` or a token, and with an empty catalog.
class GuardedTrino {
 public:
  GuardedTrino();

  // The keys of a [[setup]], but those of the user and the certificate.
  std::string keys() const;
  std::string certificate() const { return folder_.path("certificate.pem"); }
  std::string token() const { return readBytes(folder_.path("token")); }
  // Without TLS, and as Limno reaches a private server.
  HttpClient::Access plainAccess() const { return server_->access(); }
  std::string plainAddress() const { return server_->address(); }

 private:
  TempFolder folder_;
  int port_;
  std::optional<PrivateTrino> server_;
};

}  // namespace limno
