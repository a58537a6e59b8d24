#pragma once

#include <optional>
#include <string>

#include "base/programs.h"
#include "harness/suite.h"

namespace limno {

// One Kafka node in KRaft mode, on loopback. It goes with this object, or with this process.
class PrivateBroker {
 public:
  static Readiness readiness();

  // The folder is its own, and is left for the caller to remove.
  PrivateBroker(const std::string& folder, const Job& job);

  const std::string& address() const { return address_; }
  // Throws runtime_error if it has stopped.
  void check();

 private:
  std::string log_;
  std::string address_;
  std::optional<ChildProcess> server_;
  std::optional<Watchdog> watchdog_;
};

Tool kafkaTool();

}  // namespace limno
