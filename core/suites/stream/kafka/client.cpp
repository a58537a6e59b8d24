#include "suites/stream/kafka/client.h"

#include <librdkafka/rdkafka.h>

#include <array>
#include <bit>
#include <stdexcept>

#include "base/phrase.h"

namespace limno {
namespace {

[[noreturn]] void fail(std::string_view cause) {
  throw std::runtime_error(fmt::format("Kafka: {}", cause));
}

KafkaTopicHandle openTopic(const KafkaHandle& handle, const std::string& name) {
  KafkaTopicHandle topic(rd_kafka_topic_new(handle.get(), name.c_str(), nullptr), rd_kafka_topic_destroy);
  if (!topic) fail(rd_kafka_err2str(rd_kafka_last_error()));
  return topic;
}

}  // namespace

bool hasFaultyScram() {
  constexpr int kFirstSoundVersion = 0x02060100;
  return rd_kafka_version() < kFirstSoundVersion;
}

KafkaHandle openKafka(KafkaRole role, const BrokerAccess& brokers,
                      std::map<std::string, std::string> settings,
                      const std::function<void(rd_kafka_conf_s*)>& prepare) {
  std::unique_ptr<rd_kafka_conf_t, void (*)(rd_kafka_conf_t*)> configuration(rd_kafka_conf_new(),
                                                                             rd_kafka_conf_destroy);
  settings.merge(brokers.forLibrdkafka());
  settings.insert(
      {{"client.id", "limno"}, {"socket.nagle.disable", "true"}, {"reconnect.backoff.max.ms", "200"}});
  std::array<char, 512> error{};
  for (const auto& [name, value] : settings) {
    if (rd_kafka_conf_set(configuration.get(), name.c_str(), value.c_str(), error.data(), error.size()) !=
        RD_KAFKA_CONF_OK)
      fail(error.data());
  }
  // By default, librdkafka would print each retry.
  rd_kafka_conf_set_log_cb(configuration.get(), [](const rd_kafka_t*, int, const char*, const char*) {});
  if (prepare) prepare(configuration.get());
  KafkaHandle handle(rd_kafka_new(role == KafkaRole::Producer ? RD_KAFKA_PRODUCER : RD_KAFKA_CONSUMER,
                                  configuration.get(), error.data(), error.size()),
                     rd_kafka_destroy);
  if (!handle) fail(error.data());
  std::ignore = configuration.release();  // the handle owns it now
  return handle;
}

KafkaProducer::KafkaProducer(const BrokerAccess& brokers, const std::string& topic, int lingerMilliseconds,
                             Listener delivered)
    : delivered_(std::move(delivered)),
      handle_(openKafka(KafkaRole::Producer, brokers,
                        {{"enable.idempotence", "true"},
                         {"linger.ms", std::to_string(lingerMilliseconds)},
                         {"message.timeout.ms", "60000"},
                         {"queue.buffering.max.messages", "200000"}},
                        [this](rd_kafka_conf_t* configuration) {
                          rd_kafka_conf_set_opaque(configuration, this);
                          rd_kafka_conf_set_dr_msg_cb(
                              configuration,
                              [](rd_kafka_t*, const rd_kafka_message_t* message, void* opaque) {
                                auto& self = *static_cast<KafkaProducer*>(opaque);
                                if (message->err != RD_KAFKA_RESP_ERR_NO_ERROR) {
                                  self.failure_ = rd_kafka_err2str(message->err);
                                } else if (self.delivered_) {
                                  self.delivered_(std::bit_cast<int64_t>(message->_private));
                                }
                              });
                        })),
      topic_(openTopic(handle_, topic)) {}

KafkaProducer::~KafkaProducer() {
  rd_kafka_purge(handle_.get(), RD_KAFKA_PURGE_F_QUEUE | RD_KAFKA_PURGE_F_INFLIGHT);
  delivered_ = {};
  rd_kafka_poll(handle_.get(), 0);
}

bool KafkaProducer::send(int partition, std::string_view key, std::string_view value, int64_t tag) {
  // The cast is safe: librdkafka only copies the value, although its signature is not const.
  if (rd_kafka_produce(topic_.get(), partition, RD_KAFKA_MSG_F_COPY, std::bit_cast<void*>(value.data()),
                       value.size(), key.data(), key.size(), std::bit_cast<void*>(tag)) == 0)
    return true;
  if (rd_kafka_last_error() != RD_KAFKA_RESP_ERR__QUEUE_FULL) fail(rd_kafka_err2str(rd_kafka_last_error()));
  return false;
}

void KafkaProducer::poll() {
  rd_kafka_poll(handle_.get(), 0);
  if (!failure_.empty()) fail(phrase("a message was not delivered: {}", failure_));
}

bool KafkaProducer::isIdle() const {
  return rd_kafka_outq_len(handle_.get()) == 0;
}

KafkaConsumer::KafkaConsumer(const BrokerAccess& brokers, const std::string& topic)
    : handle_(openKafka(KafkaRole::Consumer, brokers, {{"fetch.error.backoff.ms", "50"}})),
      topic_(openTopic(handle_, topic)) {
  if (rd_kafka_consume_start(topic_.get(), 0, 0) != 0) fail(rd_kafka_err2str(rd_kafka_last_error()));
}

KafkaConsumer::~KafkaConsumer() {
  rd_kafka_consume_stop(topic_.get(), 0);
}

std::optional<std::string> KafkaConsumer::receive(int milliseconds) {
  rd_kafka_poll(handle_.get(), 0);
  const std::unique_ptr<rd_kafka_message_t, void (*)(rd_kafka_message_t*)> message(
      rd_kafka_consume(topic_.get(), 0, milliseconds), rd_kafka_message_destroy);
  if (!message) return {};
  if (message->err != RD_KAFKA_RESP_ERR_NO_ERROR) fail(rd_kafka_message_errstr(message.get()));
  return message->len == 0 ? "" : std::string(static_cast<const char*>(message->payload), message->len);
}

}  // namespace limno
