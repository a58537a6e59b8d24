#include "drivers/flink/flink_stream.h"

#include "base/json.h"
#include "base/paths.h"
#include "base/process_memory.h"
#include "base/programs.h"
#include "drivers/postgres/postgres_sink.h"
#include "harness/install/installation.h"
#include "harness/install/java.h"
#include "text/strings.h"

namespace limno {
namespace {

std::vector<std::string> workerCommand(const Setup& setup, FlinkProgram program, const std::string& folder,
                                       const Job& job) {
  program.classes.insert(program.classes.end(), {"StreamTask", "Receipt", "Digest", "Reporter", "Requests",
                                                 "FlinkMessage", "FlinkJob", "FlinkWorker"});
  program.jars.push_back(buildStreamJob(program.classes, program.jars, folder, job));
  makeFolders(joinPath(folder, "tmp"));
  std::vector<std::string> command{findJava(), "-Xmx" + javaHeapSize(setup), "-XX:+UseParallelGC",
                                   "-XX:+ExitOnOutOfMemoryError",
                                   "-Djava.io.tmpdir=" + joinPath(folder, "tmp")};
  // Flink's serializers reach into these packages, so its own start scripts open them too.
  for (const char* package : {"io", "lang", "net", "nio", "time", "util", "util.concurrent"})
    command.push_back(fmt::format("--add-opens=java.base/java.{}=ALL-UNNAMED", package));
  command.insert(command.end(), {"-cp", joined(program.jars, ":"), "FlinkWorker"});
  return command;
}

// Other local users can reach Flink's ports, where they could read the job or submit one. So both ends must
// show a key that is made for this run. No row travels over these connections.
std::map<std::string, std::string> tlsSettings(const std::string& folder, const Job& job) {
  // The password is no secret. The file is protected by its folder, which only its owner can open.
  const std::string password = "no-secret";
  const std::string keys = joinPath(folder, "keys.p12");
  runToEnd({findJava(), "-m", "java.base/sun.security.tools.keytool.Main", "-genkeypair", "-keyalg", "RSA",
            "-dname", "CN=limno", "-keystore", keys, "-storepass", password},
           job.quiet());
  std::map<std::string, std::string> settings{{"security.ssl.rest.authentication-enabled", "true"}};
  for (const std::string prefix : {"security.ssl.rest.", "security.ssl.internal."}) {
    settings.insert(
        {{prefix + "enabled", "true"}, {prefix + "keystore", keys}, {prefix + "truststore", keys}});
    for (const char* name : {"keystore-password", "key-password", "truststore-password"})
      settings[prefix + name] = password;
  }
  return settings;
}

std::map<std::string, std::string> settingsOf(const Setup& setup, const FlinkProgram& program,
                                              const std::string& folder, const Job& job) {
  std::map<std::string, std::string> settings = setup.settings;
  settings.merge(tlsSettings(folder, job));
  std::erase_if(settings, [](const auto& setting) { return setting.first.starts_with(kSinkSettings); });
  settings.insert(program.settings.begin(), program.settings.end());
  settings.insert({{"parallelism.default", std::to_string(*setup.threads)}});
  settings.insert({{"taskmanager.numberOfTaskSlots", settings.at("parallelism.default")},
                   {"pipeline.object-reuse", "true"},
                   {"restart-strategy.type", "none"},
                   {"rest.bind-port", "0"}});
  for (const char* name : {"rest.bind-address", "rest.address", "jobmanager.bind-host",
                           "jobmanager.rpc.address", "taskmanager.bind-host", "taskmanager.host"})
    settings[name] = "127.0.0.1";
  return settings;
}

}  // namespace

std::vector<std::string> flinkJars(const Setup& setup, bool withSql) {
  const Installation flink("flink", setup.version);
  std::vector<std::string> jars = jarsIn(flink.pythonPackage("pyflink/lib"));
  std::erase_if(jars, [&](const std::string& jar) {
    const std::string name = fileName(jar);
    if (withSql &&
        (name.starts_with("flink-table") || name.starts_with("flink-csv") || name.starts_with("flink-cep")))
      return false;
    return name.starts_with("flink-") && !name.starts_with("flink-dist") &&
           !name.starts_with("flink-connector");
  });
  std::ranges::copy(jarsIn(flink.path("jars")), std::back_inserter(jars));
  return jars;
}

FlinkStream::FlinkStream(const Setup& setup, FlinkProgram program, const std::string& folder, const Job& job)
    : WorkerStream(folder),
      jobClass_(program.classes.front()),
      settings_(settingsOf(setup, program, folder, job)) {
  command_ = workerCommand(setup, std::move(program), folder, job);
  startCluster(job);
}

void FlinkStream::startCluster(const Job& job) {
  channel_.emplace(command_, folder());
  version_ = channel_->ask({{"op", "start"}, {"job", jobClass_}, {"settings", settings_}}, job).at("version");
}

std::optional<uint64_t> FlinkStream::peakMemorySinceRestart() const {
  return peakMemoryOfProcessTree(channel_->process());
}

}  // namespace limno
