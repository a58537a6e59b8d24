#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

struct rd_kafka_s;
struct rd_kafka_topic_s;
struct rd_kafka_conf_s;

// librdkafka, as far as Limno needs it. What goes wrong is a runtime_error.
namespace limno {

using KafkaHandle = std::unique_ptr<rd_kafka_s, void (*)(rd_kafka_s*)>;
using KafkaTopicHandle = std::unique_ptr<rd_kafka_topic_s, void (*)(rd_kafka_topic_s*)>;

enum class KafkaRole : uint8_t { Producer, Consumer };
KafkaHandle openKafka(KafkaRole role, const std::string& brokers,
                      std::map<std::string, std::string> settings = {},
                      const std::function<void(rd_kafka_conf_s*)>& prepare = {});

// Each partition gets its messages once and in order, so their offsets in a new topic count up from 0. For
// one thread at a time.
class KafkaProducer {
 public:
  // Hears the tag of each message that the broker has taken, from within poll().
  using Listener = std::function<void(int64_t tag)>;

  // It gathers messages for that long before it sends them.
  KafkaProducer(const std::string& brokers, const std::string& topic, int lingerMilliseconds,
                Listener delivered);
  KafkaProducer(const KafkaProducer&) = delete;
  KafkaProducer& operator=(const KafkaProducer&) = delete;
  ~KafkaProducer();

  // False while too many are on their way.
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

// Reads a topic of one partition from its start, in no group.
class KafkaConsumer {
 public:
  KafkaConsumer(const std::string& brokers, const std::string& topic);
  KafkaConsumer(const KafkaConsumer&) = delete;
  KafkaConsumer& operator=(const KafkaConsumer&) = delete;
  ~KafkaConsumer();

  // Nothing if none comes in that time.
  std::optional<std::string> receive(int milliseconds);

 private:
  KafkaHandle handle_;
  KafkaTopicHandle topic_;
};

}  // namespace limno
