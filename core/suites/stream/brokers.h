#pragma once

#include <optional>

#include "base/paths.h"
#include "suites/stream/kafka/private_broker.h"
#include "suites/stream/keys.h"

namespace limno {

// Throws InputError unless the plan's brokers answer and are enough, or a private one can be started.
void checkBrokers(const BrokerConfig& config, const Job& job);

// Brokers stands for the user's brokers, or runs a private one for as long as this object lives.
class Brokers {
 public:
  Brokers(const BrokerConfig& config, const std::string& folder, const Job& job);

  // The first is for the jobs, and the second for Limno's own clients.
  const BrokerAccess& access() const { return access_; }
  BrokerAccess ownAccess() const { return private_ ? private_->ownAccess() : access_; }
  const std::string& folder() const { return folder_.path(); }
  // Throws std::runtime_error if the private broker has stopped.
  void check();
  // The broker must be the private one.
  void restart() { private_.value().restart(); }

 private:
  ScratchFolder folder_;
  std::optional<PrivateBroker> private_;
  BrokerAccess access_;
};

}  // namespace limno
