#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "capabilities/broker_access.h"
#include "suites/stream/transport.h"

struct rd_kafka_s;
struct rd_kafka_topic_s;
struct rd_kafka_conf_s;

// This file wraps the parts of librdkafka that Limno needs. Failures throw std::runtime_error.
namespace limno {

using KafkaHandle = std::unique_ptr<rd_kafka_s, void (*)(rd_kafka_s*)>;
using KafkaTopicHandle = std::unique_ptr<rd_kafka_topic_s, void (*)(rd_kafka_topic_s*)>;

// Before its version 2.6.1, librdkafka has a fault in SCRAM that Kafka 4 does not put up with.
bool hasFaultyScram();

enum class KafkaRole : uint8_t { Producer, Consumer };
KafkaHandle openKafka(KafkaRole role, const BrokerAccess& brokers,
                      std::map<std::string, std::string> settings = {},
                      const std::function<void(rd_kafka_conf_s*)>& prepare = {});

class KafkaProducer : public Inlet {
 public:
  // The producer gathers messages for `lingerMilliseconds` before it sends them.
  KafkaProducer(const BrokerAccess& brokers, const std::string& topic, int lingerMilliseconds,
                Listener delivered);
  ~KafkaProducer() override;

  bool send(int partition, std::string_view key, std::string_view value, int64_t tag) override;
  void poll() override;
  bool isIdle() const override;

 private:
  Listener delivered_;
  std::string failure_;
  KafkaHandle handle_;
  KafkaTopicHandle topic_;
};

// A KafkaConsumer reads a topic of one partition from its start, without joining a consumer group.
class KafkaConsumer : public Outlet {
 public:
  KafkaConsumer(const BrokerAccess& brokers, const std::string& topic);
  ~KafkaConsumer() override;

  std::optional<std::string> receive(int milliseconds) override;

 private:
  KafkaHandle handle_;
  KafkaTopicHandle topic_;
};

}  // namespace limno
