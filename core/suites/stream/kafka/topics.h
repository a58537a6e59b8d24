#pragma once

#include <string>
#include <vector>

#include "base/job.h"
#include "harness/install/own_namespace.h"
#include "suites/stream/kafka/client.h"
#include "suites/stream/keys.h"

namespace limno {

// KafkaAdmin creates and removes topics. Failures throw std::runtime_error.
class KafkaAdmin {
 public:
  explicit KafkaAdmin(const BrokerAccess& brokers);
  KafkaAdmin(const KafkaAdmin&) = delete;
  KafkaAdmin& operator=(const KafkaAdmin&) = delete;

  // Returns 0 if no broker answers within a second.
  int countBrokers() const;
  // Returns why the latest try to connect or to log in has failed, or an empty text.
  std::string lastRefusal() const;
  // Returns once each partition has its leader.
  void create(const std::string& topic, int partitions, int replication, const Job& job) const;
  // Topics that don't exist are skipped.
  void remove(const std::vector<std::string>& topics, const Job& job) const;

 private:
  mutable std::string lastRefusal_;  // set while the handle is polled
  KafkaHandle handle_;
};

// OwnTopics creates an input and an output topic with new names, and removes them when it is destroyed. On
// the user's brokers, it also removes the topics that a killed Limno has left there.
class OwnTopics {
 public:
  // `folder` must be inside the run's own folder.
  OwnTopics(const BrokerAccess& brokers, const BrokerConfig& config, const std::string& folder,
            const Job& job);
  OwnTopics(const OwnTopics&) = delete;
  OwnTopics& operator=(const OwnTopics&) = delete;
  ~OwnTopics() { remove(); }

  std::string input() const;
  std::string output() const;

 private:
  void remove() const noexcept;

  KafkaAdmin admin_;
  OwnNamespace name_;
};

}  // namespace limno
