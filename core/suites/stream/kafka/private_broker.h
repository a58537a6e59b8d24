#pragma once

#include <optional>
#include <string>

#include "base/programs.h"
#include "harness/suite.h"

namespace limno {

// A PrivateBroker runs one Kafka node in KRaft mode on loopback. It stops with this object or this process.
class PrivateBroker {
 public:
  static Readiness readiness();

  // The broker needs the folder to itself, and leaves it for the caller to remove.
  PrivateBroker(const std::string& folder, const Job& job);

  const std::string& address() const { return address_; }
  // Throws std::runtime_error if the broker has stopped.
  void check();

 private:
  std::string log_;
  std::string address_;
  std::optional<ChildProcess> server_;
  std::optional<Watchdog> watchdog_;
};

Tool kafkaTool();

}  // namespace limno
