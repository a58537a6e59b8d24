#include "capabilities/broker_access.h"

#include <fmt/format.h>

#include "text/text_stream.h"

namespace limno {
namespace {

std::string jaasText(const std::string& text) {
  std::string quoted = "\"";
  for (const char c : text) {
    if (c == '"' || c == '\\' || c == '\n' || c == '\r') quoted += '\\';
    quoted += c == '\n' ? 'n' : c == '\r' ? 'r' : c;
  }
  return quoted + '"';
}

}  // namespace

std::string BrokerAccess::securityProtocol() const {
  return fmt::format("{}{}", mechanism.empty() ? "" : "SASL_", usesTls ? "SSL" : "PLAINTEXT");
}

std::string BrokerAccess::jaasEntry(const std::string& options) const {
  return fmt::format("org.apache.kafka.common.security.{} required username={} password={} {};",
                     mechanism == "PLAIN" ? "plain.PlainLoginModule" : "scram.ScramLoginModule",
                     jaasText(user), jaasText(password), options);
}

BrokerAccess::Settings BrokerAccess::forLibrdkafka() const {
  Settings settings{{"bootstrap.servers", address}, {"security.protocol", securityProtocol()}};
  // Before its version 2, librdkafka would take any name in a certificate.
  if (usesTls) settings["ssl.endpoint.identification.algorithm"] = "https";
  if (!certificate.empty()) settings["ssl.ca.location"] = certificate;
  if (!mechanism.empty())
    settings.insert({{"sasl.mechanism", mechanism}, {"sasl.username", user}, {"sasl.password", password}});
  return settings;
}

BrokerAccess::Settings BrokerAccess::forJava() const {
  Settings settings{{"bootstrap.servers", address}, {"security.protocol", securityProtocol()}};
  // A job on a cluster could not open this machine's file.
  if (!certificate.empty())
    settings.insert(
        {{"ssl.truststore.type", "PEM"}, {"ssl.truststore.certificates", readTextFile(certificate)}});
  if (!mechanism.empty()) settings.insert({{"sasl.mechanism", mechanism}, {"sasl.jaas.config", jaasEntry()}});
  return settings;
}

}  // namespace limno
