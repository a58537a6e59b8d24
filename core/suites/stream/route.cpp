#include "suites/stream/route.h"

#include "base/atomic_file.h"
#include "suites/stream/capture/report_file.h"
#include "suites/stream/capture/source_inlet.h"

namespace limno {

StreamRoute::StreamRoute(const StreamPass& pass) : pass_(pass) {
  const auto& config = pass.plan.config<StreamConfig>();
  task_.batchWindow = config.batchWindow;
  task_.checkpointInterval = config.checkpointInterval;
  task_.name = "stream-" + std::to_string(nowMicros());
  if (config.hasSourceDatabase()) {
    source_ = startFrom<SourceDatabase>(firstOffer(SourceDatabase::kCapability), {}, "", pass.job);
    pass.host.alsoHide(source_->replication().at("password"));
    pass.recorder.addEnvironment({{"source", source_->version()}});
  }
  if (pass.brokers != nullptr) {
    makeTopics();
    return;
  }
  makePrivateFolder(reportFolder_.emplace(joinPath(pass.scratchFolder, task_.name)).path());
  task_.replication = source_->replication();
  task_.reportFile = joinPath(reportFolder_->path(), "reports.jsonl");
  writeFileAtomically(task_.reportFile, "");
}

StreamRoute::~StreamRoute() {
  if (isDebeziumRunning_) pass_.debezium->abandon();
}

void StreamRoute::makeTopics() {
  constexpr double kSecondsForTopics = 60;
  const BrokerConfig& config = pass_.plan.config<StreamConfig>().broker;
  try {
    topics_.emplace(pass_.brokers->ownAccess(), config, pass_.brokers->folder(),
                    pass_.job.withDeadline(kSecondsForTopics));
  } catch (const DeadlinePassed&) {
    throw std::runtime_error(phrase("Kafka has not made the topics within {} s", kSecondsForTopics));
  }
  task_.brokers = pass_.brokers->access();
  task_.input = topics_->input();
  task_.output = topics_->output();
  task_.partitions = config.partitions;
  pass_.host.alsoHide(task_.brokers.password);
}

void StreamRoute::startCapture() {
  if (pass_.debezium == nullptr) return;
  isDebeziumRunning_ = true;
  pass_.debezium->begin(task_, source_->replication(), pass_.job);
}

std::unique_ptr<Inlet> StreamRoute::openInlet(Inlet::Listener delivered) {
  if (source_) return std::make_unique<SourceInlet>(*source_, pass_.job, std::move(delivered));
  // Events are batched, as a request costs the broker more than its events do, on the measured system's
  // cores.
  const int lingerMilliseconds = std::min(50, static_cast<int>(task_.batchWindow * 1000 / 20));
  return std::make_unique<KafkaProducer>(pass_.brokers->ownAccess(), task_.input, lingerMilliseconds,
                                         std::move(delivered));
}

std::unique_ptr<Outlet> StreamRoute::openOutlet() const {
  if (!topics_) return std::make_unique<ReportFile>(task_.reportFile);
  return std::make_unique<KafkaConsumer>(pass_.brokers->ownAccess(), task_.output);
}

void StreamRoute::check() {
  if (pass_.brokers != nullptr) pass_.brokers->check();
  if (isDebeziumRunning_) pass_.debezium->check(pass_.job);
}

std::optional<uint64_t> StreamRoute::slotLag() {
  return source_ ? std::optional(source_->slotLag(pass_.job)) : std::nullopt;
}

void StreamRoute::close() {
  if (isDebeziumRunning_) pass_.debezium->end(pass_.job);
  isDebeziumRunning_ = false;
}

}  // namespace limno
