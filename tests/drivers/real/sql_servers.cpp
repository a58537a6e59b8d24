#include "drivers/real/sql_servers.h"

#ifdef __linux__
#include <net/if.h>
#include <sched.h>
#include <sys/ioctl.h>
#endif

#include <pwd.h>
#include <unistd.h>

#include <fstream>

#include "base/error.h"
#include "base/free_port.h"
#include "base/paths.h"
#include "harness/install/installation.h"
#include "harness/install/java.h"
#include "support/runs.h"

namespace limno {
namespace {

std::string installed(const std::string& path) {
  const std::string servers = environmentVariable("LIMNO_TEST_SERVERS");
  if (servers.empty()) throw std::runtime_error("LIMNO_TEST_SERVERS is not set; run ./dev test --engines");
  return joinPath(servers, path);
}

class MariaDb : public SqlServer {
 public:
  MariaDb() {
    const std::string user = fmt::format("--user={}", getpwuid(getuid())->pw_name);
    const std::string data = "--datadir=" + folder.path("data");
    runToEnd({"mariadb-install-db", "--no-defaults", user, data, "--skip-test-db"}, {});
    // The installation makes an account for whoever runs it, whose name may be the same.
    const std::string start = folder.write("start.sql",
                                           "DROP USER IF EXISTS ada@localhost;\nCREATE USER ada IDENTIFIED "
                                           "BY 'hunter2' REQUIRE SSL;\nGRANT ALL ON *.* TO ada;\n");
    daemon.emplace(std::vector<std::string>{"/usr/sbin/mariadbd", "--no-defaults", user, data,
                                            "--bind-address=127.0.0.1", fmt::format("--port={}", port),
                                            "--socket=socket", "--init-file=" + start,
                                            "--ssl-cert=" + folder.path("certificate.pem"),
                                            "--ssl-key=" + folder.path("key.pem")},
                   folder.path("log"), "ready for connections");
  }

  std::string keys() const override {
    return fmt::format("engine = 'mysql'\naddress = 'mysql://127.0.0.1:{}'\n{}", port, login());
  }
  std::string runningSql() const override {
    return "SELECT count(*) FROM information_schema.processlist WHERE info LIKE 'SELECT sum(%'";
  }
};

class ClickhouseServer : public SqlServer {
 public:
  ClickhouseServer() {
    folder.write("config.xml",
                 fmt::format(R"(<yandex><logger><level>information</level><console>1</console></logger>
<listen_host>127.0.0.1</listen_host><https_port>{}</https_port><path>./data/</path><tmp_path>./tmp/</tmp_path>
<openSSL><server><certificateFile>certificate.pem</certificateFile><privateKeyFile>key.pem</privateKeyFile>
<verificationMode>none</verificationMode></server></openSSL><timezone>Asia/Tokyo</timezone>
<mark_cache_size>100000000</mark_cache_size><profiles><default/></profiles><quotas><default/></quotas>
<users><ada><password>hunter2</password><networks><ip>127.0.0.1</ip></networks><profile>default</profile><quota>default</quota></ada></users>
</yandex>)",
                             port));
    daemon.emplace(std::vector<std::string>{installed("clickhouse/usr/sbin/clickhouse-server"),
                                            "--config-file=config.xml"},
                   folder.path("log"), "Ready for connections");
  }

  std::string keys() const override {
    return fmt::format("engine = 'clickhouse'\naddress = 'https://127.0.0.1:{}'\n{}", port, login());
  }
  std::string schemasSql() const override { return "SELECT name FROM system.databases"; }
  std::string runningSql() const override {
    return "SELECT count() FROM system.processes WHERE query LIKE 'SELECT sum(%'";
  }
};

class Sail : public SqlServer {
 public:
  explicit Sail(std::string engine) : engine_(std::move(engine)) {
    daemon.emplace(std::vector<std::string>{installed("python/bin/sail"), "flight", "server", "--ip",
                                            "127.0.0.1", "--port", std::to_string(port)},
                   folder.path("log"), "Starting the Flight SQL server");
  }

  std::string keys() const override {
    const std::string library =
        Installation("adbc", "").pythonPackage("adbc_driver_flightsql/libadbc_driver_flightsql.so");
    return fmt::format("engine = '{}'\naddress = 'grpc://127.0.0.1:{}'\ndialect = 'spark'\n{}", engine_, port,
                       engine_ == "adbc" ? "driver = '" + library + "'\n" : "");
  }
  std::string schemasSql() const override { return "SHOW DATABASES"; }

 private:
  std::string engine_;
};

class SnowflakeEmulator : public SqlServer {
 public:
  SnowflakeEmulator() {
    daemon.emplace(std::vector<std::string>{installed("python/bin/fakesnow"), "--server", "--host",
                                            "127.0.0.1", "--port", std::to_string(port)},
                   folder.path("log"), "Uvicorn running");
  }

  // The emulator can't read the Parquet files of a bulk ingest.
  std::string keys() const override {
    return fmt::format(
        "engine = 'snowflake'\naddress = 'http://127.0.0.1:{}'\nuser = 'ada'\npassword = "
        "'hunter2'\ncatalog_name = 'shop'\nloading = 'inserts'\n",
        port);
  }
};

}  // namespace

void leaveTheNetwork() {
#ifdef __linux__
  const std::string user = fmt::format("{0} {0} 1", getuid());
  const std::string group = fmt::format("{0} {0} 1", getgid());
  if (unshare(CLONE_NEWNET) != 0) {
    if (unshare(CLONE_NEWUSER | CLONE_NEWNET) != 0) throw std::runtime_error("unshare: " + lastSystemError());
    for (const auto& [file, line] :
         {std::pair{"setgroups", std::string("deny")}, {"uid_map", user}, {"gid_map", group}})
      std::ofstream(std::string("/proc/self/") + file) << line;
  }
  ifreq loopback{.ifr_ifrn = {"lo"}};
  loopback.ifr_flags = IFF_UP;
  if (ioctl(Descriptor(socket(AF_INET, SOCK_DGRAM, 0)).number(), SIOCSIFFLAGS, &loopback) != 0)
    throw std::runtime_error("lo: " + lastSystemError());
  for (const char* name : {"http_proxy", "https_proxy", "HTTP_PROXY", "HTTPS_PROXY"}) unsetenv(name);
  setenv("AWS_EC2_METADATA_DISABLED", "true", 1);
#else
  throw std::runtime_error("only Linux has network namespaces");
#endif
}

SqlServer::SqlServer() : port(freeLoopbackPort()) {
  runToEnd({"python3", projectFile("tests/drivers/real/make_credentials.py")}, {}, {.folder = folder.path()});
}

std::string SqlServer::login() const {
  return fmt::format("user = 'ada'\npassword = 'hunter2'\ncertificate = '{}'\n",
                     folder.path("certificate.pem"));
}

std::unique_ptr<SqlServer> startMariaDb() {
  return std::make_unique<MariaDb>();
}

std::unique_ptr<SqlServer> startClickhouseServer() {
  return std::make_unique<ClickhouseServer>();
}

std::unique_ptr<SqlServer> startSail(const std::string& engine) {
  return std::make_unique<Sail>(engine);
}

std::unique_ptr<SqlServer> startSnowflakeEmulator() {
  leaveTheNetwork();
  return std::make_unique<SnowflakeEmulator>();
}

RestCatalog::RestCatalog() {
  leaveTheNetwork();
  port_ = freeLoopbackPort();
  const std::string inner = std::to_string(freeLoopbackPort());
  daemons_.emplace_back(
      std::vector<std::string>{"env", "CATALOG_REST_PORT=" + inner, "CATALOG_WAREHOUSE=file://" + warehouse(),
                               "CATALOG_URI=jdbc:sqlite:catalog.sqlite", findJava(),
                               "-XX:TieredStopAtLevel=1", "-cp", installed("rest-catalog/*"),
                               "org.apache.iceberg.rest.RESTCatalogServer"},
      folder_.path("catalog.log"), "Started oejs.Server");
  daemons_.emplace_back(std::vector<std::string>{"python3", projectFile("tests/drivers/real/catalog_gate.py"),
                                                 std::to_string(port_), inner},
                        folder_.path("gate.log"), "The gate is open");
}

std::string RestCatalog::keys() const {
  return fmt::format(
      "catalog = 'http://127.0.0.1:{}'\ncatalog_warehouse = 'shop'\ncatalog_credential = "
      "'ada:hunter2'\ncatalog_scope = 'ALL'\n",
      port_);
}

}  // namespace limno
