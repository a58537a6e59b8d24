#include "suites/stream/brokers.h"

#include "base/error.h"
#include "base/programs.h"
#include "suites/stream/kafka/topics.h"
#include "text/strings.h"
#include "text/text_stream.h"

namespace limno {
namespace {

std::string mechanismOf(const BrokerConfig& config) {
  return config.mechanism.starts_with("scram")
             ? "SCRAM-SHA" + config.mechanism.substr(config.mechanism.rfind('-'))
             : "PLAIN";
}

BrokerAccess accessToUsersBrokers(const BrokerConfig& config) {
  BrokerAccess access{config.address, config.usesTls, config.certificate};
  // This names a file that is missing, before a client fails on it.
  if (!config.certificate.empty()) readTextFile(config.certificate);
  if (config.user.empty()) return access;
  const std::string variable = config.password.substr(2, config.password.size() - 3);
  access.mechanism = mechanismOf(config);
  access.user = config.user;
  access.password = environmentVariable(variable);
  if (access.password.empty())
    throw InputError(
        phrase("the brokers' password needs the environment variable {}, which is not set", variable));
  return access;
}

}  // namespace

void checkBrokers(const BrokerConfig& config, const Job& job) {
  if (config.address.empty()) {
    if (const Readiness readiness = PrivateBroker::readiness(); !readiness.ready)
      throw InputError(phrase("Kafka is not ready: {}", readiness.detail));
    return;
  }
  constexpr int kTries = 5;
  const KafkaAdmin admin(accessToUsersBrokers(config));
  int brokers = 0;
  for (int tries = 0; brokers == 0 && tries < kTries; ++tries) {
    job.checkpoint();
    brokers = admin.countBrokers();
  }
  if (brokers == 0) {
    const std::string refusal = shortened(singleLine(admin.lastRefusal()), 400);
    const std::string problem = phrase("no Kafka broker answers at {}: {}", excerpt(config.address), refusal);
    if (!config.mechanism.starts_with("scram") || !hasFaultyScram() || refusal.find("SASL") == kNowhere)
      throw InputError(problem);
    throw InputError(
        phrase("{}. Kafka 4 takes SCRAM only from librdkafka 2.6.1 or later, and this Limno was built with "
               "an older one",
               problem));
  }
  if (brokers < config.replication)
    throw InputError(
        phrase("'replication' is {}, but the number of brokers is {}", config.replication, brokers));
}

Brokers::Brokers(const BrokerConfig& config, const std::string& folder, const Job& job)
    : folder_(folder), access_(accessToUsersBrokers(config)) {
  if (!config.address.empty()) return;
  constexpr double kSecondsToStart = 120;
  job.report(phrase("Starting Kafka"));
  try {
    access_ = private_.emplace(folder, mechanismOf(config), config.usesTls, job.withDeadline(kSecondsToStart))
                  .access();
  } catch (const DeadlinePassed&) {
    throw std::runtime_error(phrase("Kafka did not start within {} s", kSecondsToStart));
  }
}

void Brokers::check() {
  if (private_) private_->check();
}

}  // namespace limno
