#include "suites/stream/capture/debezium.h"

#include "base/json.h"
#include "base/process_memory.h"
#include "harness/install/installation.h"
#include "harness/install/java.h"
#include "text/strings.h"

namespace limno {
namespace {

constexpr const char* kDebezium = "debezium";

void installDebezium(const std::string& version, const Job& job) {
  if (!version.empty()) throw InputError(phrase("Limno runs only its pinned version of Debezium"));
  Installation(kDebezium, "").makeWithMaven(job);
}

}  // namespace

Readiness Debezium::readiness() {
  return withJava(Installation(kDebezium, "").readiness(), {.newest = 25});
}

Debezium::Debezium(const std::string& folder, const Job& job) : folder_(folder) {
  makePrivateFolder(folder);
  std::vector<std::string> jars = jarsIn(Installation(kDebezium, "").path("jars"));
  jars.push_back(buildStreamJob({"StreamTask", "Requests", "DebeziumCapture"}, jars, folder, job));
  command_ = {findJava(),           "-Xmx1g", "-XX:+UseSerialGC", "-XX:-UsePerfData",
              "-Djava.io.tmpdir=.", "-cp",    joined(jars, ":"),  "DebeziumCapture"};
}

void Debezium::begin(const StreamTask& task, const std::map<std::string, std::string>& replication,
                     const Job& job) {
  if (!process_) watchdog_.emplace(process_.emplace(command_, ChildOptions{.folder = folder_.path()}));
  secrets_.add(task.brokers.password);
  secrets_.add(replication.at("password"));
  const Json description{{"java_client_settings", task.brokers.forJava()},
                         {"input", task.input},
                         {"output", task.output},
                         {"partitions", task.partitions},
                         {"batch_window", task.batchWindow},
                         {"replication", replication}};
  ask({{"op", "begin"}, {"task", description}}, job);
}

void Debezium::check(const Job& job) {
  ask({{"op", "check"}}, job);
}

void Debezium::end(const Job& job) {
  ask({{"op", "end"}}, job);
}

void Debezium::abandon() {
  watchdog_.reset();
  process_.reset();
}

uint64_t Debezium::peakMemory() const {
  return peakMemoryOfProcessTree(process_->id());
}

void Debezium::ask(const Json& request, const Job& job) {
  constexpr double kSecondsToReply = 120;
  process_->writeLine(jsonText(request));
  std::string problem;
  try {
    const std::optional<std::string> reply = process_->readLine(job.withDeadline(kSecondsToReply));
    problem = reply ? Json::parse(*reply).value("error", "") : process_->describeEnd();
  } catch (const DeadlinePassed&) {
    problem = phrase("no reply within {} s", kSecondsToReply);
  }
  if (!problem.empty())
    throw std::runtime_error(phrase("Debezium has stopped: {}", singleLine(secrets_.hiddenIn(problem))));
}

Tool debeziumTool() {
  return {.name = kDebezium, .readiness = Debezium::readiness, .install = installDebezium};
}

}  // namespace limno
