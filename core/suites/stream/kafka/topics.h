#pragma once

#include <string>
#include <vector>

#include "base/job.h"
#include "harness/install/own_namespace.h"
#include "suites/stream/kafka/client.h"
#include "suites/stream/keys.h"

namespace limno {

// What goes wrong is a runtime_error.
class KafkaAdmin {
 public:
  explicit KafkaAdmin(const std::string& brokers);

  // 0 if none answers within a moment.
  int countBrokers() const;
  // Returns once each partition has its leader.
  void create(const std::string& topic, int partitions, int replication, const Job& job) const;
  // Those that are not there are passed over.
  void remove(const std::vector<std::string>& topics, const Job& job) const;

 private:
  KafkaHandle handle_;
};

// An input and an output topic with new names. They go with this object. On the user's brokers, it also
// removes those that a killed Limno has left there.
class OwnTopics {
 public:
  // `folder` is within the run's own.
  OwnTopics(const std::string& brokers, const BrokerConfig& config, const std::string& folder,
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
