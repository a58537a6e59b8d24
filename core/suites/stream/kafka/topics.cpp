#include "suites/stream/kafka/topics.h"

#include <librdkafka/rdkafka.h>

#include <algorithm>
#include <array>
#include <span>

#include "base/clock.h"
#include "harness/engine_error.h"

namespace limno {
namespace {

template <class T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

constexpr int kMomentMilliseconds = 1000;
constexpr const char* kInputEnding = "-in";
constexpr const char* kOutputEnding = "-out";

// Returns the topic's metadata, or only the brokers' if `topic` is null. Returns null after a short timeout.
Owned<const rd_kafka_metadata_t> metadataOf(const KafkaHandle& handle, rd_kafka_topic_t* topic) {
  const rd_kafka_metadata_t* metadata = nullptr;
  if (rd_kafka_metadata(handle.get(), 0, topic, &metadata, kMomentMilliseconds) != RD_KAFKA_RESP_ERR_NO_ERROR)
    metadata = nullptr;
  return {metadata, rd_kafka_metadata_destroy};
}

// Sends a request about topics, and throws unless it has worked for each of them.
void askAboutTopics(const KafkaHandle& handle, const Job& job,
                    const std::function<void(rd_kafka_queue_t*)>& send) {
  const Owned<rd_kafka_queue_t> queue(rd_kafka_queue_new(handle.get()), rd_kafka_queue_destroy);
  send(queue.get());
  Owned<rd_kafka_event_t> reply(nullptr, rd_kafka_event_destroy);
  for (; !reply; job.checkpoint()) reply.reset(rd_kafka_queue_poll(queue.get(), 50));
  if (rd_kafka_event_error(reply.get()) != RD_KAFKA_RESP_ERR_NO_ERROR)
    throw std::runtime_error(fmt::format("Kafka: {}", rd_kafka_event_error_string(reply.get())));
  const bool creates = rd_kafka_event_type(reply.get()) == RD_KAFKA_EVENT_CREATETOPICS_RESULT;
  size_t count = 0;
  const rd_kafka_topic_result_t** results = creates
                                                ? rd_kafka_CreateTopics_result_topics(reply.get(), &count)
                                                : rd_kafka_DeleteTopics_result_topics(reply.get(), &count);
  for (const rd_kafka_topic_result_t* result : std::span(results, count)) {
    const rd_kafka_resp_err_t error = rd_kafka_topic_result_error(result);
    if (error == RD_KAFKA_RESP_ERR_NO_ERROR || error == RD_KAFKA_RESP_ERR_UNKNOWN_TOPIC_OR_PART) continue;
    const char* words = rd_kafka_topic_result_error_string(result);
    throw EngineError(fmt::format("Kafka: {}: {}", rd_kafka_topic_result_name(result),
                                  words == nullptr ? rd_kafka_err2str(error) : words));
  }
}

bool hasLeaders(const rd_kafka_metadata_t* metadata, int partitions) {
  if (metadata == nullptr || metadata->topic_cnt != 1 || metadata->topics->partition_cnt != partitions)
    return false;
  return std::ranges::all_of(
      std::span(metadata->topics->partitions, partitions),
      [](const rd_kafka_metadata_partition& partition) { return partition.leader >= 0; });
}

std::string identityOf(const BrokerConfig& config) {
  return config.address.empty() ? "" : "kafka " + config.address;
}

}  // namespace

KafkaAdmin::KafkaAdmin(const BrokerAccess& brokers)
    : handle_(openKafka(KafkaRole::Producer, brokers, {{"allow.auto.create.topics", "false"}},
                        [this](rd_kafka_conf_t* configuration) {
                          rd_kafka_conf_set_opaque(configuration, &lastRefusal_);
                          rd_kafka_conf_set_error_cb(
                              configuration, [](rd_kafka_t*, int error, const char* reason, void* refusal) {
                                // This error only sums up the others.
                                if (error != RD_KAFKA_RESP_ERR__ALL_BROKERS_DOWN)
                                  *static_cast<std::string*>(refusal) = reason;
                              });
                        })) {}

std::string KafkaAdmin::lastRefusal() const {
  rd_kafka_poll(handle_.get(), 0);
  return lastRefusal_;
}

int KafkaAdmin::countBrokers() const {
  const auto metadata = metadataOf(handle_, nullptr);
  if (metadata && metadata->broker_cnt > 0) return metadata->broker_cnt;
  sleepSeconds(0.05);
  return 0;
}

void KafkaAdmin::create(const std::string& topic, int partitions, int replication, const Job& job) const {
  std::array<char, 512> error{};
  const Owned<rd_kafka_NewTopic_t> wanted(
      rd_kafka_NewTopic_new(topic.c_str(), partitions, replication, error.data(), error.size()),
      rd_kafka_NewTopic_destroy);
  if (!wanted) throw std::runtime_error(fmt::format("Kafka: {}", error.data()));
  askAboutTopics(handle_, job, [&](rd_kafka_queue_t* queue) {
    rd_kafka_NewTopic_t* only = wanted.get();
    rd_kafka_CreateTopics(handle_.get(), &only, 1, nullptr, queue);
  });
  const KafkaTopicHandle made(rd_kafka_topic_new(handle_.get(), topic.c_str(), nullptr),
                              rd_kafka_topic_destroy);
  while (!hasLeaders(metadataOf(handle_, made.get()).get(), partitions)) {
    job.checkpoint();
    sleepSeconds(0.02);
  }
}

void KafkaAdmin::remove(const std::vector<std::string>& topics, const Job& job) const {
  for (const std::string& topic : topics) {
    const Owned<rd_kafka_DeleteTopic_t> deletion(rd_kafka_DeleteTopic_new(topic.c_str()),
                                                 rd_kafka_DeleteTopic_destroy);
    askAboutTopics(handle_, job, [&](rd_kafka_queue_t* queue) {
      rd_kafka_DeleteTopic_t* only = deletion.get();
      rd_kafka_DeleteTopics(handle_.get(), &only, 1, nullptr, queue);
    });
  }
}

OwnTopics::OwnTopics(const BrokerAccess& brokers, const BrokerConfig& config, const std::string& folder,
                     const Job& job)
    : admin_(brokers), name_(identityOf(config), folder) {
  try {
    OwnNamespace::removeLeftovers(identityOf(config), [&](const std::string& name) {
      admin_.remove({name + kInputEnding, name + kOutputEnding}, job);
    });
    admin_.create(input(), config.partitions, config.replication, job);
    admin_.create(output(), 1, config.replication, job);
  } catch (...) {
    remove();
    throw;
  }
}

std::string OwnTopics::input() const {
  return name_.name() + kInputEnding;
}

std::string OwnTopics::output() const {
  return name_.name() + kOutputEnding;
}

void OwnTopics::remove() const noexcept {
  try {
    admin_.remove({input(), output()}, Job().withDeadline(5));
    name_.release();
  } catch (const std::exception&) {
    return;  // the next run removes them
  }
}

}  // namespace limno
