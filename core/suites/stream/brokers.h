#pragma once

#include <optional>

#include "base/paths.h"
#include "suites/stream/kafka/private_broker.h"
#include "suites/stream/keys.h"

namespace limno {

// Throws InputError unless the plan's brokers answer and are enough, or a private one can be started.
void checkBrokers(const BrokerConfig& config, const Job& job);

// The user's brokers, or a private one for as long as this lives.
class Brokers {
 public:
  Brokers(const BrokerConfig& config, const std::string& folder, const Job& job);

  const std::string& address() const { return address_; }
  const std::string& folder() const { return folder_.path(); }
  // Throws runtime_error if the private one has stopped.
  void check();

 private:
  ScratchFolder folder_;
  std::optional<PrivateBroker> private_;
  std::string address_;
};

}  // namespace limno
