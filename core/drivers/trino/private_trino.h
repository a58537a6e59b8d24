#pragma once

#include <optional>
#include <string>

#include "base/programs.h"
#include "drivers/common/lake_place.h"
#include "http/client.h"

namespace limno {

// This class runs a Trino server on loopback, with the place's tables as its catalog. The server
// dies with this object, or with this process.
class PrivateTrino {
 public:
  // Returns once the server answers queries.
  PrivateTrino(const Setup& setup, const LakePlace& place, const std::string& folder, const Job& job);

  std::string address() const;
  // Returns the login without which the server answers no one.
  HttpClient::Access access() const;
  int process() const { return server_->id(); }
  std::string errorLogTail() const;

 private:
  void waitUntilUp(const LakePlace& place, const Job& job);

  std::string folder_;
  int port_;
  std::string secret_;
  std::optional<ChildProcess> server_;
  std::optional<Watchdog> watchdog_;
};

// Returns the set-up of the Spark that writes a Trino set-up's tables.
Setup writerFor(const Setup& trino);

}  // namespace limno
