#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "capabilities/broker_access.h"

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

// A KafkaProducer delivers messages to each partition once and in order, so their offsets in a new topic
// count up from 0. Only one thread may use it at a time.
class KafkaProducer {
 public:
  // poll() calls the listener with the tag of each message that the broker has accepted.
  using Listener = std::function<void(int64_t tag)>;

  // The producer gathers messages for `lingerMilliseconds` before it sends them.
  KafkaProducer(const BrokerAccess& brokers, const std::string& topic, int lingerMilliseconds,
                Listener delivered);
  KafkaProducer(const KafkaProducer&) = delete;
  KafkaProducer& operator=(const KafkaProducer&) = delete;
  ~KafkaProducer();

  // Returns false, without sending, while too many messages are on their way.
  bool send(int partition, std::string_view key, std::string_view value, int64_t tag = 0);
  // Throws once a message has failed.
  void poll();
  bool isIdle() const;

 private:
  Listener delivered_;
  std::string failure_;
  KafkaHandle handle_;
  KafkaTopicHandle topic_;
};

// A KafkaConsumer reads a topic of one partition from its start, without joining a consumer group.
class KafkaConsumer {
 public:
  KafkaConsumer(const BrokerAccess& brokers, const std::string& topic);
  KafkaConsumer(const KafkaConsumer&) = delete;
  KafkaConsumer& operator=(const KafkaConsumer&) = delete;
  ~KafkaConsumer();

  // Returns nothing if no message comes in that time.
  std::optional<std::string> receive(int milliseconds);

 private:
  KafkaHandle handle_;
  KafkaTopicHandle topic_;
};

}  // namespace limno
