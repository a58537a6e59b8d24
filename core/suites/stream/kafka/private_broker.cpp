#include "suites/stream/kafka/private_broker.h"

#include "base/atomic_file.h"
#include "base/free_port.h"
#include "base/paths.h"
#include "harness/install/installation.h"
#include "harness/install/java.h"
#include "suites/stream/kafka/topics.h"
#include "text/strings.h"

namespace limno {
namespace {

constexpr const char* kName = "kafka";
constexpr const char* kClusterId = "bGltbm8tcHJpdmF0ZS0wMQ";  // any 16 bytes in Base64
constexpr const char* kSettingsFile = "server.properties";

// Short delays free a deleted topic's disk space soon. With no delay, the broker would poll without pause.
std::string settingsText(const std::string& address, int controllerPort) {
  return fmt::format(R"(process.roles=broker,controller
node.id=1
listeners=PLAINTEXT://{0},CONTROLLER://127.0.0.1:{1}
advertised.listeners=PLAINTEXT://{0}
controller.listener.names=CONTROLLER
controller.quorum.voters=1@127.0.0.1:{1}
log.dirs=data
auto.create.topics.enable=false
log.segment.delete.delay.ms=1000
log.initial.task.delay.ms=1000
log.cleaner.dedupe.buffer.size=4000000
num.network.threads=2
num.io.threads=2
group.initial.rebalance.delay.ms=0
offsets.topic.num.partitions=1
offsets.topic.replication.factor=1
transaction.state.log.num.partitions=1
transaction.state.log.replication.factor=1
transaction.state.log.min.isr=1
)",
                     address, controllerPort);
}

// The broker shares the cores with the measured system, so it uses only the quick compiler and serial GC.
std::vector<std::string> javaCommand(std::initializer_list<std::string> mainAndArguments) {
  std::vector<std::string> command{findJava(),
                                   "-Xmx1g",
                                   "-XX:TieredStopAtLevel=1",
                                   "-XX:+UseSerialGC",
                                   "-XX:-UsePerfData",
                                   "-Djava.io.tmpdir=.",
                                   "-Dorg.slf4j.simpleLogger.defaultLogLevel=error",
                                   "-cp",
                                   joined(jarsIn(Installation(kName, "").path("jars")), ":")};
  command.insert(command.end(), mainAndArguments);
  return command;
}

void install(const std::string& version, const Job& job) {
  if (!version.empty())
    throw InputError(phrase("for another version of Kafka, name your own brokers in the plan"));
  const Installation kafka(kName, "");
  kafka.make(job, [&](const std::string& folder) {
    installWithMaven(pinnedArtifacts(kName, kafka.version()), folder, job, MavenScope::WithDependencies);
  });
}

}  // namespace

Readiness PrivateBroker::readiness() {
  return withJava(Installation(kName, "").readiness(), {.newest = 25});
}

PrivateBroker::PrivateBroker(const std::string& folder, const Job& job) : log_(joinPath(folder, "log")) {
  const int port = freeLoopbackPort();
  int controllerPort = port;
  while (controllerPort == port) controllerPort = freeLoopbackPort();
  address_ = fmt::format("127.0.0.1:{}", port);
  writeFileAtomically(joinPath(folder, kSettingsFile), settingsText(address_, controllerPort));
  runToEnd(javaCommand(
               {"kafka.tools.StorageTool", "format", "--cluster-id", kClusterId, "--config", kSettingsFile}),
           job.quiet(), {.folder = folder});
  watchdog_.emplace(server_.emplace(loggingTo(log_, javaCommand({"kafka.Kafka", kSettingsFile})),
                                    ChildOptions{.folder = folder}));
  for (const KafkaAdmin admin(address_); admin.countBrokers() == 0; job.checkpoint()) check();
}

void PrivateBroker::check() {
  if (server_->hasEnded())
    throw std::runtime_error(
        phrase("Kafka has stopped: {}", singleLine(server_->describeEnd() + " " + endOfLog(log_))));
}

Tool kafkaTool() {
  return {.name = kName,
          .storage = "disk",
          .access = "socket",
          .readiness = PrivateBroker::readiness,
          .install = install};
}

}  // namespace limno
