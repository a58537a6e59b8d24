#include "drivers/trino/private_trino.h"

#include <filesystem>
#include <fstream>

#include "base/atomic_file.h"
#include "base/clock.h"
#include "base/free_port.h"
#include "base/paths.h"
#include "drivers/trino/catalogs.h"
#include "drivers/trino/client.h"
#include "drivers/trino/packages.h"
#include "harness/install/java.h"
#include "harness/plan/budget.h"
#include "harness/plan/secrets.h"
#include "harness/plan/setup_options.h"
#include "text/encoding.h"
#include "text/strings.h"

namespace limno {
namespace {

namespace fs = std::filesystem;
using Properties = std::map<std::string, std::string>;

constexpr const char* kLog = "server.log";
constexpr const char* kUser = "limno";

// Java reads property files as Latin-1, so anything but plain ASCII is escaped.
std::string escaped(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const auto character = static_cast<uint32_t>(takeCharacter(text));
    if (character > 0xffff) {
      result += fmt::format("\\u{:04x}\\u{:04x}", 0xd7c0 + (character >> 10U), 0xdc00 + (character & 0x3ffU));
    } else if (character <= ' ' || character > '~' || character == '\\' || character == '=') {
      result += fmt::format("\\u{:04x}", character);
    } else {
      result += static_cast<char>(character);
    }
  }
  return result;
}

void writeProperties(const std::string& path, Properties own, Properties defaults) {
  own.merge(defaults);
  std::string text;
  for (const auto& [name, value] : own) {
    if (!value.empty()) text += fmt::format("{}={}\n", escaped(name), escaped(value));
  }
  writeFileAtomically(path, text);
}

// Other local users can reach the server's port, and the server holds the catalog's token and the S3 keys.
// Trino takes a password only over TLS, which would slow every measurement. So the secret is a part of the
// only login name that the server accepts.
Properties serverProperties(const Setup& setup, int port, const std::string& secret) {
  return {
      {"coordinator", "true"},
      {"node-scheduler.include-coordinator", "true"},
      {"node.environment", "limno"},
      {"node.bind-ip", "127.0.0.1"},
      {"node.internal-address", "127.0.0.1"},
      {"http-server.http.port", std::to_string(port)},
      {"http-server.log.enabled", "false"},
      {"discovery.uri", fmt::format("http://127.0.0.1:{}", port)},
      {"http-server.authentication.insecure.user-mapping.pattern", fmt::format("({})-{}", kUser, secret)},
      {"internal-communication.shared-secret", randomSecret()},
      {"web-ui.enabled", "false"},
      // With static catalogs, the scheduler would find "no nodes" for up to five seconds after the start.
      {"catalog.management", "dynamic"},
      // By default there are two workers a core, and a query gets less than half of what is free for queries.
      {"task.max-worker-threads", std::to_string(*setup.threads)},
      {"query.max-memory", "1PB"},
      {"query.max-memory-per-node", setup.settings.contains("server.memory.heap-headroom-per-node")
                                        ? ""
                                        : fmt::format("{}B", memoryBudgetOf(setup) / 100 * 55)}};
}

// Only the plugin in use is linked, as each of the fifty others would slow Trino's start.
void linkPlugin(const TrinoPackages& packages, const std::string& name, const std::string& folder) {
  const std::string plugin = joinPath(folder, "plugin/" + name);
  removeTree(plugin);  // An earlier server on the same tables may have left it.
  makeFolders(plugin);
  for (const std::string& file : packages.filesOfPlugin(name))
    fs::create_symlink(file, joinPath(plugin, fileName(file)));
}

}  // namespace

Setup writerFor(const Setup& trino) {
  Setup writer{.name = trino.name,
               .engine = "spark",
               .threads = trino.threads,
               .memory = trino.memory,
               .options = trino.options,
               .layouts = trino.layouts};
  writer.options["format"] = formatOf(trino);
  // Trino knows only this older layout of Hudi's timeline.
  if (formatOf(trino) == "hudi")
    writer.settings = {{"table.hoodie.write.table.version", "6"}, {"hoodie.write.table.version", "6"}};
  for (const auto& [name, value] : trino.settings) {
    if (name.starts_with("spark.") || name.starts_with("table.") || name.starts_with("catalog."))
      writer.settings[name] = value;
  }
  return writer;
}

PrivateTrino::PrivateTrino(const Setup& setup, const LakePlace& place, const std::string& folder,
                           const Job& job)
    : folder_(folder), port_(freeLoopbackPort()), secret_(randomSecret()) {
  const TrinoPackages packages(setup);
  const std::string home = packages.home();
  makeFolders(joinPath(folder, "tmp"));
  fs::permissions(folder, fs::perms::owner_all);  // the catalog's file may hold a password
  writeProperties(joinPath(folder, "etc/config.properties"), settingsUnder(setup, "server."),
                  serverProperties(setup, port_, secret_));
  const auto [plugin, properties] = trinoCatalogFor(setup, place, folder);
  linkPlugin(packages, plugin, folder);
  writeProperties(joinPath(folder, "etc/catalog/" + asciiLowered(place.catalogName) + ".properties"),
                  settingsUnder(setup, "connector."), properties);
  // The flags are those of Trino's own guide.
  server_.emplace(
      loggingTo(kLog,
                {packages.java(), "-cp", home + "/lib/*", "-Xmx" + javaHeapSize(setup),
                 fmt::format("-XX:ActiveProcessorCount={}", *setup.threads), "-XX:+UseG1GC",
                 "-XX:G1HeapRegionSize=32M", "-XX:+ExitOnOutOfMemoryError", "-XX:ReservedCodeCacheSize=512M",
                 "-XX:PerMethodRecompilationCutoff=10000", "-XX:PerBytecodeRecompilationCutoff=10000",
                 "-Djdk.attach.allowAttachSelf=true", "-Djdk.nio.maxCachedBufferSize=2000000",
                 "-Dfile.encoding=UTF-8", "--add-modules=jdk.incubator.vector", "-Duser.timezone=UTC",
                 "-Djava.io.tmpdir=" + joinPath(folder, "tmp"), "-Dconfig=etc/config.properties",
                 "io.trino.server.TrinoServer"}),
      ChildOptions{.folder = folder});
  watchdog_.emplace(*server_);
  try {
    waitUntilUp(place, job);
  } catch (const DeadlinePassed&) {
    throw EngineTimeout(errorLogTail());
  }
}

std::string PrivateTrino::address() const {
  return fmt::format("http://127.0.0.1:{}", port_);
}

HttpClient::Access PrivateTrino::access() const {
  return {.user = kUser, .login = fmt::format("{}-{}", kUser, secret_)};
}

// The server listens long before its only node takes work.
void PrivateTrino::waitUntilUp(const LakePlace& place, const Job& job) {
  HttpClient session;
  TrinoClient client(address(), access(), place.catalogName);
  for (;; sleepSeconds(0.2)) {
    job.checkpoint();
    if (server_->hasEnded()) throw std::runtime_error(phrase("Trino did not start: {}", errorLogTail()));
    try {
      if (session.send("GET", address() + "/v1/info", {}, "", job).body.find("\"starting\":false") ==
          std::string::npos)
        continue;
      if (!client.query("SELECT node_id FROM system.runtime.nodes WHERE state = 'active'", job).rows.empty())
        break;
    } catch (const std::runtime_error&) {
      continue;
    }
  }
}

// Returns the log's last error, without its stack trace.
std::string PrivateTrino::errorLogTail() const {
  std::ifstream log(joinPath(folder_, kLog));
  std::string words;
  bool inError = true;  // the JVM's own complaints come first
  for (std::string line; std::getline(log, line);) {
    if (startsWithShape(line, "9999-99-99T")) {
      inError = line.find("\tERROR\t") != std::string::npos;
      if (inError) words.clear();
    }
    if (inError && !line.starts_with('\t')) words += line + ' ';
  }
  return shortened(singleLine(words), 1500);
}

}  // namespace limno
