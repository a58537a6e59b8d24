#pragma once

#include <map>
#include <string>

namespace limno {

// BrokerAccess is all that a client needs to reach Kafka's brokers.
struct BrokerAccess {
  using Settings = std::map<std::string, std::string>;

  std::string address;
  bool usesTls = false;
  std::string certificate;  // a PEM file to trust, in place of the system's authorities
  std::string mechanism;    // of SASL, as Kafka spells it; empty for no login
  std::string user;
  std::string password;

  std::string securityProtocol() const;
  // Returns the entry of JAAS that logs in, with further options before its end.
  std::string jaasEntry(const std::string& options = {}) const;
  // These two return a client's properties, the password among them.
  Settings forLibrdkafka() const;
  Settings forJava() const;
};

}  // namespace limno
