#include "suites/stream/brokers.h"

#include "base/error.h"
#include "suites/stream/kafka/topics.h"
#include "text/strings.h"

namespace limno {

void checkBrokers(const BrokerConfig& config, const Job& job) {
  if (config.address.empty()) {
    if (const Readiness readiness = PrivateBroker::readiness(); !readiness.ready)
      throw InputError(phrase("Kafka is not ready: {}", readiness.detail));
    return;
  }
  constexpr int kTries = 5;
  const KafkaAdmin admin(config.address);
  int brokers = 0;
  for (int tries = 0; brokers == 0 && tries < kTries; ++tries) {
    job.checkpoint();
    brokers = admin.countBrokers();
  }
  if (brokers == 0)
    throw InputError(
        phrase("no Kafka broker answers at {}; Limno connects without TLS or SASL", excerpt(config.address)));
  if (brokers < config.replication)
    throw InputError(
        phrase("'replication' is {}, but the number of brokers is {}", config.replication, brokers));
}

Brokers::Brokers(const BrokerConfig& config, const std::string& folder, const Job& job)
    : folder_(folder), address_(config.address) {
  if (!address_.empty()) return;
  constexpr double kSecondsToStart = 120;
  job.report(phrase("Starting Kafka"));
  try {
    address_ = private_.emplace(folder, job.withDeadline(kSecondsToStart)).address();
  } catch (const DeadlinePassed&) {
    throw std::runtime_error(phrase("Kafka did not start within {} s", kSecondsToStart));
  }
}

void Brokers::check() {
  if (private_) private_->check();
}

}  // namespace limno
