#pragma once

#include <optional>
#include <string>

#include "base/programs.h"
#include "capabilities/broker_access.h"
#include "harness/suite.h"

namespace limno {

// A PrivateBroker runs one Kafka node in KRaft mode on loopback, with a random password. It stops with this
// object or this process.
class PrivateBroker {
 public:
  static Readiness readiness();

  // The broker needs the folder to itself, and leaves it for the caller to remove.
  // `mechanism` is one of SASL's, as Kafka spells it.
  PrivateBroker(const std::string& folder, const std::string& mechanism, bool usesTls, const Job& job);

  const BrokerAccess& access() const { return access_; }
  // The broker always takes PLAIN too, which Limno's own clients use if their SCRAM would be refused.
  BrokerAccess ownAccess() const;
  // Throws std::runtime_error if the broker has stopped.
  void check();
  // Kills the broker and starts it again on the same port and log. It takes clients some seconds later.
  void restart();

 private:
  void launch();

  std::string folder_;
  std::string log_;
  BrokerAccess access_;
  std::optional<ChildProcess> server_;
  std::optional<Watchdog> watchdog_;
};

Tool kafkaTool();

}  // namespace limno
