#include "drivers/real/servers.h"

#include <cstdlib>
#include <filesystem>

#include "base/clock.h"
#include "base/free_port.h"
#include "drivers/trino/packages.h"
#include "harness/install/installation.h"
#include "support/runs.h"

namespace limno {
namespace {

constexpr const char* kAccessKey = "limno-test-access";
constexpr const char* kSecretKey = "limno-test-secret";

}  // namespace

Daemon::Daemon(std::vector<std::string> command, const std::string& log, const std::string& readyWords)
    : child_(loggingTo(log, std::move(command)), {.folder = parentFolder(log)}), watchdog_(child_) {
  for (const Job job = Job().withDeadline(120);
       !pathExists(log) || readBytes(log).find(readyWords) == std::string::npos; sleepSeconds(0.1)) {
    job.checkpoint();
    if (child_.hasEnded()) throw std::runtime_error(readBytes(log));
  }
}

S3Server::S3Server() : port_(freeLoopbackPort()) {
  setenv("AWS_ACCESS_KEY_ID", kAccessKey, 1);
  setenv("AWS_SECRET_ACCESS_KEY", kSecretKey, 1);
  setenv("AWS_EC2_METADATA_DISABLED", "true", 1);
  const std::string config = folder_.write(
      "s3.json",
      fmt::format(
          R"({{"identities": [{{"name": "test", "credentials": [{{"accessKey": "{}", "secretKey": "{}"}}], "actions": ["Admin"]}}]}})",
          kAccessKey, kSecretKey));
  std::vector<std::string> command{"weed",
                                   "server",
                                   "-dir=.",
                                   "-ip=127.0.0.1",
                                   "-ip.bind=127.0.0.1",
                                   "-master.telemetry=false",
                                   "-master.volumeSizeLimitMB=64",
                                   "-volume.max=100",
                                   "-s3",
                                   "-s3.config=" + config,
                                   "-s3.port.iceberg=0",
                                   fmt::format("-s3.port={}", port_)};
  for (const char* port : {"master.port", "master.port.grpc", "volume.port", "volume.port.grpc", "filer.port",
                           "filer.port.grpc", "s3.port.grpc"})
    command.push_back(fmt::format("-{}={}", port, freeLoopbackPort()));
  server_.emplace(command, folder_.path("log"), "S3 API Server");
  request("PUT", "/lake");
}

std::string S3Server::endpoint() const {
  return fmt::format("http://127.0.0.1:{}", port_);
}

std::string S3Server::keys() const {
  return fmt::format("warehouse = 's3://lake/house'\ns3_endpoint = '{}'\n", endpoint());
}

std::string S3Server::objects() const {
  return request("GET", "/lake");
}

void S3Server::put(const std::string& name) const {
  request("PUT", "/lake/" + name);
}

std::string S3Server::request(const std::string& method, const std::string& path) const {
  runToEnd({"curl",
            "--silent",
            "--show-error",
            "--fail",
            "--noproxy",
            "*",
            "--retry",
            "10",
            "--retry-connrefused",
            "--aws-sigv4",
            "aws:amz:us-east-1:s3",
            "--user",
            fmt::format("{}:{}", kAccessKey, kSecretKey),
            "--header",
            "x-amz-content-sha256: UNSIGNED-PAYLOAD",
            "--request",
            method,
            "--output",
            folder_.path("reply"),
            endpoint() + path},
           {});
  return readBytes(folder_.path("reply"));
}

SparkCluster::SparkCluster() {
  const Installation spark("spark", "");
  const std::string port = std::to_string(freeLoopbackPort());
  master_ = "spark://127.0.0.1:" + port;
  const auto start = [&](const std::string& name, std::vector<std::string> words, const char* readyWords) {
    words.insert(words.begin(),
                 {"env", "SPARK_LOCAL_IP=127.0.0.1", "SPARK_SCALA_VERSION=2.13",
                  "PYSPARK_DRIVER_PYTHON=" + spark.path("bin/python"), "SPARK_LOCAL_DIRS=" + folder_.path(),
                  "SPARK_MASTER_OPTS=-Dspark.master.rest.enabled=false", spark.path("bin/spark-class")});
    daemons_.emplace_back(words, folder_.path(name + ".log"), readyWords);
  };
  start("master",
        {"org.apache.spark.deploy.master.Master", "--host", "127.0.0.1", "--port", port, "--webui-port", "0"},
        "ALIVE");
  for (const char* name : {"first", "second"}) {
    start(name,
          {"org.apache.spark.deploy.worker.Worker", "--host", "127.0.0.1", "--webui-port", "0", "--cores",
           "1", "--memory", "2g", "--work-dir", folder_.path(name), master_},
          "Successfully registered");
  }
}

int SparkCluster::busyWorkers() const {
  int busy = 0;
  for (const char* name : {"first", "second"}) {
    bool hasWorked = false;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder_.path(name)))
      hasWorked = hasWorked || (entry.path().filename() == "stderr" &&
                                readBytes(entry.path()).find("Finished task") != std::string::npos);
    busy += hasWorked ? 1 : 0;
  }
  return busy;
}

GuardedTrino::GuardedTrino() : port_(freeLoopbackPort()) {
  runToEnd({"python3", projectFile("tests/drivers/real/make_credentials.py")}, {},
           {.folder = folder_.path()});
  folder_.write("etc/password-authenticator.properties",
                "password-authenticator.name=file\nfile.password-file=passwords\n");
  // Only this version comes with a whole plugin for passwords.
  Setup setup{.name = "trino", .engine = "trino", .threads = 2, .version = pinnedVersion("trino-formats")};
  makeFolders(folder_.path("plugin"));
  std::filesystem::create_directory_symlink(TrinoPackages(setup).home() + "/plugin/password-authenticators",
                                            folder_.path("plugin/passwords"));
  setup.settings = {{"server.http-server.https.enabled", "true"},
                    {"server.http-server.https.port", std::to_string(port_)},
                    {"server.http-server.https.keystore.path", "server.pem"},
                    {"server.http-server.authentication.type", "PASSWORD,JWT"},
                    {"server.http-server.authentication.jwt.key-file", "token-key"},
                    {"server.http-server.authentication.allow-insecure-over-http", "true"},
                    {"server.internal-communication.shared-secret", "only-for-this-test"},
                    {"connector.iceberg.catalog.type", "TESTING_FILE_METASTORE"},
                    {"connector.hive.metastore.catalog.dir", "file://" + folder_.path("catalog")}};
  for (const std::string name : {"catalog-name", "connection-url", "driver-class", "default-warehouse-dir"})
    setup.settings["connector.iceberg.jdbc-catalog." + name] = "";
  server_.emplace(setup, LakePlace(setup, "iceberg", folder_.path()), folder_.path(),
                  Job().withDeadline(400));
}

std::string GuardedTrino::keys() const {
  return fmt::format("[[setup]]\nengine = 'trino'\naddress = 'https://127.0.0.1:{}'\n", port_);
}

}  // namespace limno
