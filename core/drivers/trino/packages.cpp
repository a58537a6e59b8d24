#include "drivers/trino/packages.h"

#include "base/paths.h"
#include "drivers/common/lake_place.h"
#include "harness/install/java.h"
#include "harness/install/package_tools.h"
#include "harness/plan/setup_options.h"
#include "text/strings.h"

namespace limno {
namespace {

// Tables that others have written on a disk often name their files without a scheme.
std::string versionFor(const Setup& setup) {
  const bool mayHaveBarePaths =
      hasExistingTables(setup) && !namesS3(setup) && !setup.option("catalog").starts_with("http");
  if (!setup.version.empty() || (formatOf(setup) == "iceberg" && !mayHaveBarePaths)) return setup.version;
  return pinnedVersion("trino-formats");
}

}  // namespace

TrinoPackages::TrinoPackages(const Setup& setup)
    : installedAs_(formatOf(setup) == "iceberg" ? "trino" : "trino-" + formatOf(setup)),
      server_("trino", versionFor(setup)) {}

bool TrinoPackages::isFromMaven() const {
  constexpr uint64_t kFirstWithCoreArchive = 471;
  return parseWholeNumber(server_.version()).value_or(0) >= kFirstWithCoreArchive;
}

Readiness TrinoPackages::readiness() const {
  Readiness readiness = server_.readiness(installedAs_);
  if (readiness.ready && (!sqlite_.isComplete() || (isFromMaven() && !java_.isComplete())))
    return {false, readiness.version, phrase("not installed; run '{}'", server_.command(installedAs_))};
  return readiness;
}

void TrinoPackages::install(const Job& job) const {
  const std::string& version = server_.version();
  server_.make(job, [&](const std::string& folder) {
    if (!isFromMaven()) return installWithConda("trino-server", version, folder, job);
    installWithMaven({fmt::format("io.trino:trino-server-core:{}:tar.gz", version),
                      fmt::format("io.trino:trino-iceberg:{}:zip", version)},
                     folder, job, MavenScope::Unpacked);
  });
  if (isFromMaven())
    java_.make(job,
               [&](const std::string& folder) { installWithConda("openjdk", java_.version(), folder, job); });
  sqlite_.make(job, [&](const std::string& folder) {
    installWithMaven(pinnedArtifacts("trino-sqlite", sqlite_.version()), folder, job);
  });
}

std::string TrinoPackages::java() const {
  return (isFromMaven() ? java_ : server_).path("bin/java");
}

std::string TrinoPackages::home() const {
  return server_.path(isFromMaven() ? "unpacked/trino-server-core-" + server_.version() : "opt/trino-server");
}

std::vector<std::string> TrinoPackages::filesOfPlugin(const std::string& name) const {
  const std::string folder = isFromMaven() && name == "iceberg"
                                 ? server_.path("unpacked/trino-iceberg-" + server_.version())
                                 : joinPath(home(), "plugin/" + name);
  if (!isFolder(folder))
    throw InputError(phrase("Trino {} comes without the plugin {}", server_.version(), name));
  std::vector<std::string> files = namesInFolder(folder);
  for (std::string& file : files) file = joinPath(folder, file);
  if (name == "iceberg") std::ranges::copy(jarsIn(sqlite_.path("jars")), std::back_inserter(files));
  return files;
}

}  // namespace limno
