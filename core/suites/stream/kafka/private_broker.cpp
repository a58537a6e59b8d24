#include "suites/stream/kafka/private_broker.h"

#include "base/atomic_file.h"
#include "base/free_port.h"
#include "base/paths.h"
#include "harness/install/installation.h"
#include "harness/install/java.h"
#include "harness/plan/secrets.h"
#include "suites/stream/kafka/topics.h"
#include "text/strings.h"

namespace limno {
namespace {

constexpr const char* kName = "kafka";
constexpr const char* kClusterId = "bGltbm8tcHJpdmF0ZS0wMQ";  // any 16 bytes in Base64
constexpr const char* kSettingsFile = "server.properties";

constexpr const char* kKeyStore = "broker.p12";

// Other users of this machine can reach loopback, so the controller's port takes the password too.
std::string securitySettings(const BrokerAccess& access) {
  const bool isScram = access.mechanism != "PLAIN";
  BrokerAccess plain = access;
  plain.mechanism = "PLAIN";
  const std::string plainEntry =
      plain.jaasEntry(fmt::format(R"(user_{}="{}")", access.user, access.password));
  std::string text =
      fmt::format(R"(listener.security.protocol.map=CLIENTS:{0},CONTROLLER:SASL_PLAINTEXT
inter.broker.listener.name=CLIENTS
sasl.mechanism.inter.broker.protocol=PLAIN
listener.name.clients.sasl.enabled.mechanisms={1}
listener.name.clients.plain.sasl.jaas.config={2}
sasl.mechanism.controller.protocol=PLAIN
listener.name.controller.sasl.enabled.mechanisms=PLAIN
listener.name.controller.plain.sasl.jaas.config={2}
)",
                  access.securityProtocol(), isScram ? "PLAIN," + access.mechanism : "PLAIN", plainEntry);
  if (isScram)
    text += fmt::format("listener.name.clients.{}.sasl.jaas.config={}\n", asciiLowered(access.mechanism),
                        access.jaasEntry());
  if (!access.usesTls) return text;
  return text + fmt::format(R"(ssl.keystore.type=PKCS12
ssl.keystore.location={}
ssl.keystore.password={}
ssl.truststore.type=PEM
ssl.truststore.location={}
)",
                            kKeyStore, access.password, fileName(access.certificate));
}

void makeCertificate(const BrokerAccess& access, const std::string& folder, const Job& job) {
  const auto keytool = [&](std::vector<std::string> command) {
    command.insert(command.begin(), {findJava(), "--module", "java.base/sun.security.tools.keytool.Main"});
    command.insert(command.end(),
                   {"-alias", "broker", "-keystore", kKeyStore, "-storepass:env", "STORE_PASSWORD"});
    runToEnd(command, job.quiet(), {.folder = folder, .environment = {{"STORE_PASSWORD", access.password}}});
  };
  keytool({"-genkeypair", "-keyalg", "EC", "-dname", "CN=127.0.0.1", "-ext", "SAN=ip:127.0.0.1"});
  keytool({"-exportcert", "-rfc", "-file", access.certificate});
}

// Short delays free a deleted topic's disk space soon. With no delay, the broker would poll without pause.
std::string settingsText(const std::string& address, int controllerPort) {
  return fmt::format(R"(process.roles=broker,controller
node.id=1
listeners=CLIENTS://{0},CONTROLLER://127.0.0.1:{1}
advertised.listeners=CLIENTS://{0}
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
  Installation(kName, "").makeWithMaven(job);
}

}  // namespace

Readiness PrivateBroker::readiness() {
  return withJava(Installation(kName, "").readiness(), {.newest = 25});
}

PrivateBroker::PrivateBroker(const std::string& folder, const std::string& mechanism, bool usesTls,
                             const Job& job)
    : folder_(folder), log_(joinPath(folder, "log")) {
  const int port = freeLoopbackPort();
  int controllerPort = port;
  while (controllerPort == port) controllerPort = freeLoopbackPort();
  access_ = {fmt::format("127.0.0.1:{}", port),
             usesTls,
             usesTls ? joinPath(folder, "broker.pem") : "",
             mechanism,
             "limno",
             randomSecret()};
  makePrivateFolder(folder);
  if (usesTls) makeCertificate(access_, folder, job);
  writeFileAtomically(joinPath(folder, kSettingsFile),
                      settingsText(access_.address, controllerPort) + securitySettings(access_));
  // The arguments go through a file, as others can read a command line.
  const std::string scram =
      fmt::format("--add-scram {}=[name={},password={}]", mechanism, access_.user, access_.password);
  writeFileAtomically(joinPath(folder, "format.arguments"),
                      fmt::format("kafka.tools.StorageTool format --cluster-id {} --config {} {}\n",
                                  kClusterId, kSettingsFile, mechanism == "PLAIN" ? "" : scram));
  runToEnd(javaCommand({"@format.arguments"}), job.quiet(), {.folder = folder});
  launch();
  for (const KafkaAdmin admin(ownAccess()); admin.countBrokers() == 0; job.checkpoint()) check();
}

void PrivateBroker::launch() {
  watchdog_.emplace(server_.emplace(loggingTo(log_, javaCommand({"kafka.Kafka", kSettingsFile})),
                                    ChildOptions{.folder = folder_}));
}

void PrivateBroker::restart() {
  watchdog_.reset();
  server_.reset();
  launch();
}

BrokerAccess PrivateBroker::ownAccess() const {
  BrokerAccess own = access_;
  if (hasFaultyScram()) own.mechanism = "PLAIN";
  return own;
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
